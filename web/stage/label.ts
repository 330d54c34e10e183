/** Words on the cloth, as pictures for a `Drawing`. They shorten themselves to fit their box. */

import { t } from "#shared/text/message.ts";
import { followMedia } from "#web/device/media.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { around, middleOf } from "./geometry.ts";
import { type Art, fillBox, fillDisc, type Lettering, measure, strokeBox, write } from "./pen.ts";

/** It takes away the cloth, which is CSS, and leaves a ground that may be white. */
const forcedColours = followMedia("(forced-colors: active)");

export function labelArt(words: string, style: Partial<Lettering> = {}): Art {
  const lettering: Lettering = { size: 13, colour: "#fbf7eed9", weight: 400, ...style };
  if (forcedColours.value) lettering.colour = "CanvasText";
  return {
    key: `label ${words} ${JSON.stringify(lettering)}`,
    bleed: 2,
    paint(pen, width, height) {
      const x = style.align === "left" ? 0 : style.align === "right" ? width : width / 2;
      write(pen, words, { x, y: height / 2 }, { ...lettering, room: width });
    },
  };
}

/** A pill as wide as its words, in the middle of the box or at its right. */
export function pillArt(
  words: string,
  fill: string = COLOURS.ink,
  colour: string = COLOURS.ivory,
  align: "centre" | "right" = "centre",
): Art {
  return {
    key: `pill ${words} ${fill} ${colour} ${align}`,
    paint(pen, width, height) {
      const style = { size: height * 0.62 };
      const length = Math.min(width, Math.max(height, measure(pen, words, style) + height * 0.7));
      const middle = { x: align === "right" ? width - length / 2 : width / 2, y: height / 2 };
      const box = around(middle, { width: length, height });
      fillBox(pen, box, height / 2, fill);
      strokeBox(pen, box, height / 2, "#ffffff40");
      write(pen, words, middle, { ...style, colour, room: width - 6 });
    },
  };
}

/** One letter, for the dealer's chip. */
const dealerLetter = (): string => t("D");

export const dealerChipArt = (): Art => ({
  key: `dealer ${dealerLetter()}`,
  paint(pen, size) {
    const middle = middleOf(size);
    fillDisc(pen, middle, size / 2, COLOURS.ink);
    fillDisc(pen, middle, size / 2 - 1, COLOURS.ivory);
    write(pen, dealerLetter(), middle, { size: size * 0.62, colour: COLOURS.ink });
  },
});
