/** What is printed on the middle of the cloth. */
import { middleOf } from "#web/stage/geometry.ts";
import { type Art, fillDisc, stamp } from "#web/stage/pen.ts";
import { SUIT_PATHS } from "#web/stage/suits.ts";

const LINE = 3;
const BARB = 8;
/** How far each arrow reaches to either side of the top or the bottom, in radians. */
const REACH = 0.62;

/** An arrow over the piles and one under them, which show the way that play goes round. */
export const directionArt = (direction: 1 | -1): Art => ({
  key: `direction ${direction}`,
  bleed: BARB,
  paint(pen, width, height) {
    const [across, down] = [width / 2, height / 2 - LINE];
    const [x, y] = [across * Math.sin(REACH), -down * Math.cos(REACH)];
    const heading = Math.atan2(down * Math.sin(REACH), across * Math.cos(REACH));
    pen.translate(width / 2, height / 2);
    pen.scale(direction, 1);
    pen.beginPath();
    for (const side of [1, -1]) {
      pen.moveTo(-x * side, y * side);
      const middle = (-side * Math.PI) / 2;
      pen.ellipse(0, 0, across, down, 0, middle - REACH, middle + REACH);
      for (const barb of [heading - 0.6, heading + 0.6]) {
        pen.moveTo(x * side, y * side);
        pen.lineTo((x - BARB * Math.cos(barb)) * side, (y - BARB * Math.sin(barb)) * side);
      }
    }
    pen.lineWidth = LINE;
    pen.lineCap = "round";
    pen.strokeStyle = "#fbf7ee80";
    pen.stroke();
  },
});

/** Where tricks are played: the four suits in a stitched ring. It is too faint to be taken for a sign. */
export const MEDALLION: Art = {
  key: "medallion",
  paint(pen, size) {
    const middle = middleOf(size);
    fillDisc(pen, middle, size / 2 - 1, "#0b0b1618");
    pen.strokeStyle = "#fbf7ee24";
    pen.lineWidth = 1.5;
    pen.stroke();
    const stitched = size * 0.455;
    const stitch = (Math.PI * stitched) / Math.round(size / 4);
    pen.beginPath();
    pen.arc(middle.x, middle.y, stitched, 0, 2 * Math.PI);
    pen.lineWidth = 1;
    pen.setLineDash([stitch]);
    pen.stroke();
    Object.values(SUIT_PATHS).forEach((path, index) => {
      const [angle, reach] = [(index * Math.PI) / 2, size * 0.17];
      const at = { x: middle.x + Math.sin(angle) * reach, y: middle.y - Math.cos(angle) * reach };
      stamp(pen, path, at, size * 0.17, "#fbf7ee17");
    });
  },
};
