/** The pictures that only Golf has. */
import { around, middleOf, type Size } from "#web/stage/geometry.ts";
import { type Art, fillBox, fillDisc, stamp, strokeBox, write } from "#web/stage/pen.ts";
import { plateCorner } from "#web/stage/plate-art.ts";
import { COLOURS } from "#web/ui/tokens.ts";

/** A clasp that fills the space between a column's two cards, with their score in its middle. */
export const pairMarkArt = (score: string): Art => ({
  key: `pair ${score}`,
  paint(pen, width, height) {
    const middle = middleOf(width, height);
    const [end, waist] = [width * 0.42, width * 0.12];
    pen.beginPath();
    pen.moveTo(middle.x - end, 0);
    pen.bezierCurveTo(
      middle.x - waist,
      height * 0.1,
      middle.x - waist,
      height * 0.9,
      middle.x - end,
      height,
    );
    pen.lineTo(middle.x + end, height);
    pen.bezierCurveTo(
      middle.x + waist,
      height * 0.9,
      middle.x + waist,
      height * 0.1,
      middle.x + end,
      0,
    );
    pen.fillStyle = COLOURS.amber;
    pen.fill();
    const tall = height < 20 ? height : height - 2;
    const badge = around(middle, { width: tall * (score.length > 1 ? 1.45 : 1), height: tall });
    fillBox(pen, badge, tall / 2, COLOURS.ink);
    strokeBox(pen, badge, tall / 2, COLOURS.amber, 1.5);
    write(pen, score, middle, { size: tall * 0.68, colour: "#ffd9ae" });
  },
});

/** The flag in the hole, for the player who went out. */
export const FINISHER_CHIP: Art = {
  key: "finisher",
  paint(pen, size) {
    const middle = middleOf(size);
    fillDisc(pen, middle, size / 2, COLOURS.ivory);
    fillDisc(pen, middle, size / 2 - 1, "#c9262f");
    stamp(pen, "M22 4h12l58 26-58 26v40H22Z", middle, size * 0.66, COLOURS.ivory);
  },
};

/** Its top corners are those of the plate that lies on it. */
export const matArt = (plate: Size): Art => ({
  key: `mat ${plateCorner(plate)}`,
  paint(pen, width, height) {
    const corner = plateCorner(plate);
    pen.roundRect(0.5, 0.5, width - 1, height - 1, [corner, corner, 8, 8]);
    pen.fillStyle = "#0000006b";
    pen.fill();
    pen.strokeStyle = "#ffffff33";
    pen.stroke();
  },
});
