/** Words on the cloth, as pictures for a `Drawing`. They shorten themselves to fit their box. */

import { COLOURS } from "#web/ui/tokens.ts";
import { around, middleOf } from "./geometry.ts";
import { type Art, fillBox, fillDisc, type Lettering, measure, strokeBox, write } from "./pen.ts";

export function labelArt(words: string, style: Partial<Lettering> = {}): Art {
  const lettering = { size: 13, colour: "#fbf7eed9", weight: 500, ...style };
  return {
    key: `label ${words} ${JSON.stringify(style)}`,
    bleed: 2,
    paint(pen, width, height) {
      const x = style.align === "left" ? 0 : style.align === "right" ? width : width / 2;
      write(pen, words, { x, y: height / 2 }, { ...lettering, room: width });
    },
  };
}

/** A pill as wide as its words, in the middle of the box. */
export function pillArt(
  words: string,
  fill: string = COLOURS.ink,
  colour: string = COLOURS.ivory,
): Art {
  return {
    key: `pill ${words} ${fill} ${colour}`,
    paint(pen, width, height) {
      const style = { size: height * 0.62, weight: 700 };
      const length = Math.min(width, Math.max(height, measure(pen, words, style) + height * 0.7));
      const middle = middleOf(width, height);
      const box = around(middle, { width: length, height });
      fillBox(pen, box, height / 2, fill);
      strokeBox(pen, box, height / 2, "#ffffff40");
      write(pen, words, middle, { ...style, colour, room: width - 6 });
    },
  };
}

export const dealerChipArt = (letter: string): Art => ({
  key: "dealer",
  paint(pen, size) {
    const middle = middleOf(size);
    fillDisc(pen, middle, size / 2, COLOURS.ink);
    fillDisc(pen, middle, size / 2 - 1, COLOURS.ivory);
    write(pen, letter, middle, { size: size * 0.62, colour: COLOURS.ink, weight: 800 });
  },
});
