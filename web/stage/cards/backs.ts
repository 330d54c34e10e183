/** The backs of playing cards: a lattice round a medallion. */
import { boxOf, middleOf } from "../geometry.ts";
import { type Art, fillBox, fillDisc, type Pen, stamp, strokeBox } from "../pen.ts";
import { BACK_COLOURS, type BackColour } from "./back-colours.ts";
import { cardTheme, cornerOf } from "./theme.ts";

const ROSETTE = "M50 0Q55 45 100 50 55 55 50 100 45 55 0 50 45 45 50 0Z";
const THREAD = "#fbf7ee";

function paintLattice(pen: Pen, width: number, height: number): void {
  const step = width / (width < 50 ? 4 : 6);
  const count = Math.ceil((width + height) / 2 / step);
  pen.beginPath();
  for (let line = -count; line <= count; line++) {
    const x = width / 2 + line * step;
    for (const lean of [-1, 1]) {
      pen.moveTo(x - (lean * height) / 2.8, 0);
      pen.lineTo(x + (lean * height) / 2.8, height);
    }
  }
  pen.strokeStyle = `${THREAD}38`;
  pen.lineWidth = Math.max(0.75, width * 0.012);
  pen.stroke();
}

export function backArt(name: BackColour): Art {
  const { paper, edge } = cardTheme();
  const colour = BACK_COLOURS[name];
  return {
    key: `back ${name} ${paper[1]}`,
    paint(pen, width, height) {
      const corner = cornerOf(width);
      const border = Math.max(2, Math.round(width * 0.05));
      const field = boxOf(width, height, border);
      const middle = middleOf(width, height);
      fillBox(pen, boxOf(width, height), corner, paper[1]);
      strokeBox(pen, boxOf(width, height), corner, edge);
      fillBox(pen, field, corner * 0.6, colour);
      pen.clip();
      paintLattice(pen, width, height);
      const shade = pen.createRadialGradient(
        middle.x,
        middle.y,
        0,
        middle.x,
        middle.y,
        height * 0.6,
      );
      shade.addColorStop(0.3, "#0000");
      shade.addColorStop(1, "#0000004d");
      fillBox(pen, field, 0, shade);
      strokeBox(pen, boxOf(width, height, border * 1.7), corner * 0.4, `${THREAD}73`);
      fillDisc(pen, middle, width * 0.22, `${THREAD}cc`);
      fillDisc(pen, middle, width * 0.22 - Math.max(1, width * 0.016), colour);
      stamp(pen, ROSETTE, middle, width * 0.34, THREAD);
    },
  };
}
