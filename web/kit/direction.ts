import type { Art } from "#web/stage/pen.ts";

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
