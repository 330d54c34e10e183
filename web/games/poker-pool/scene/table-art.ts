/** The table, painted from the same geometry that the solver uses. */
import type { Feel } from "#shared/games/poker-pool/feel.ts";
import {
  HEAD_STRING,
  JAW,
  LENGTH,
  type Point,
  type PoolTable,
  tableFor,
  WIDTH,
} from "#shared/games/poker-pool/physics/table.ts";
import { at, range } from "#shared/lists.ts";
import { type Art, castShadow, fillBox, fillDisc, type Pen, strokeBox } from "#web/stage/pen.ts";
import entry from "../index.ts";
import { OUTER, RAIL } from "../layout.ts";

const CUSHION = 2 * JAW;

/** The hole of a pocket, set back so that it reaches only a little past the edge that a ball drops over. */
export function holeOf(table: PoolTable, pocket: number): { centre: Point; radius: number } {
  const { x, y, nx, ny } = at(table.pockets, pocket);
  const side = nx === 0;
  const back = side ? 32 : 68;
  return { centre: [x - nx * back, y - ny * back], radius: side ? 55 : 84 };
}

function line(pen: Pen, [from, to]: readonly Point[], width: number, ink: string): void {
  if (!from || !to) return;
  pen.beginPath();
  pen.moveTo(...from);
  pen.lineTo(...to);
  pen.lineCap = "round";
  pen.lineWidth = width;
  pen.strokeStyle = ink;
  pen.stroke();
}

function paintFrame(pen: Pen): void {
  const outer = { x: -RAIL, y: -RAIL, width: OUTER.length, height: OUTER.width };
  const wood = pen.createLinearGradient(0, -RAIL, LENGTH / 3, WIDTH + RAIL);
  for (const stop of range(7)) wood.addColorStop(stop / 6, stop % 2 ? "#5c3319" : "#7d4a26");
  pen.save();
  castShadow(pen, "#000a", 50, 14);
  fillBox(pen, outer, RAIL, wood);
  pen.restore();
  strokeBox(pen, outer, RAIL, "#c99a5566", 5);
  for (const step of [1, 2, 3, 5, 6, 7])
    for (const y of [-66, WIDTH + 66]) fillDisc(pen, { x: (step * LENGTH) / 8, y }, 7, "#f0dfbd");
  for (const step of [1, 2, 3])
    for (const x of [-66, LENGTH + 66]) fillDisc(pen, { x, y: (step * WIDTH) / 4 }, 7, "#f0dfbd");

  const cloth = pen.createRadialGradient(
    LENGTH / 2,
    WIDTH / 2,
    100,
    LENGTH / 2,
    WIDTH / 2,
    LENGTH * 0.62,
  );
  cloth.addColorStop(0, "#1f989d");
  cloth.addColorStop(0.55, entry.cloth);
  cloth.addColorStop(1, "#0b4f57");
  fillBox(
    pen,
    { x: -CUSHION, y: -CUSHION, width: LENGTH + 2 * CUSHION, height: WIDTH + 2 * CUSHION },
    0,
    cloth,
  );
  line(
    pen,
    [
      [HEAD_STRING, 0],
      [HEAD_STRING, WIDTH],
    ],
    3,
    "#ffffff26",
  );
}

function paintPockets(pen: Pen, table: PoolTable): void {
  table.pockets.forEach(({ x, y, nx, ny }, pocket) => {
    const { centre, radius } = holeOf(table, pocket);
    // The cloth falls away into the hole, across the whole mouth.
    const slope = pen.createRadialGradient(x, y, radius * 0.6, x, y, table.mouth * 0.62);
    slope.addColorStop(0, "#021014c0");
    slope.addColorStop(1, "#02101400");
    fillDisc(pen, { x: x + nx, y: y + ny }, table.mouth * 0.62, slope);
    fillDisc(pen, { x: centre[0], y: centre[1] }, radius + 5, "#b98c4c");
    fillDisc(pen, { x: centre[0], y: centre[1] }, radius, "#08080f");
  });
}

function paintOverlays(pen: Pen, table: PoolTable): void {
  for (const { x, y, nx, ny, reach } of [...table.cushions, ...table.pockets])
    line(
      pen,
      [
        [x - ny * reach, y + nx * reach],
        [x + ny * reach, y - nx * reach],
      ],
      4,
      "#ffe14d",
    );
  for (const [x, y] of table.jaws) fillDisc(pen, { x, y }, JAW + table.radius, "#ffe14d44");
  for (const pocket of table.pockets) fillDisc(pen, pocket, table.zone, "#ff5fd233");
}

export const tableArt = (feel: Feel, upright: boolean, overlays: boolean): Art => ({
  key: `pool table ${feel.pocketSize} ${feel.ballSize} ${overlays && feel.capture} ${upright}`,
  bleed: 24,
  paint(pen, width, height) {
    const table = tableFor(feel);
    const scale = Math.max(width, height) / OUTER.length;
    pen.translate(width / 2, height / 2);
    pen.scale(scale, scale);
    const shadowScale = pen.getTransform().a;
    if (upright) pen.rotate(-Math.PI / 2);
    pen.translate(-LENGTH / 2, -WIDTH / 2);
    paintFrame(pen);
    paintPockets(pen, table);
    for (const cushion of range(table.cushions.length)) {
      const ends = table.jaws.slice(2 * cushion, 2 * cushion + 2);
      pen.save();
      pen.shadowColor = "#0009";
      pen.shadowBlur = 22 * shadowScale;
      line(pen, ends, CUSHION, "#0e646b");
      pen.restore();
      line(pen, ends, CUSHION * 0.45, "#17787f");
    }
    if (overlays) paintOverlays(pen, table);
  },
});
