/** The table, painted from the same geometry that the solver uses. */
import type { Feel } from "#shared/games/poker-pool/feel.ts";
import {
  FOOT_SPOT,
  HEAD_STRING,
  JAW,
  LENGTH,
  type PoolTable,
  tableFor,
  WIDTH,
} from "#shared/games/poker-pool/physics/table.ts";
import { range } from "#shared/lists.ts";
import type { Rect } from "#web/stage/geometry.ts";
import { type Art, fillBox, fillDisc, type Pen, stamp, strokeBox } from "#web/stage/pen.ts";
import { OUTER } from "../layout.ts";
import { CUSHION, type Hole, holeOf, jawsOf, RAIL } from "../outline.ts";
import { blend, trace } from "./art.ts";

const CORNER = 96;
const DIAMOND = "M50 0 88 50 50 100 12 50Z";
const LINING = 21;

/** The playing surface, and so much more on every side. */
const grown = (by: number): Rect => ({
  x: -by,
  y: -by,
  width: LENGTH + 2 * by,
  height: WIDTH + 2 * by,
});

/** Makes the pen work in millimetres, with this spot of the cloth in the middle of the picture. */
function lookAt(pen: Pen, x: number, y: number, scale: number, upright: boolean): void {
  pen.scale(scale, scale);
  if (upright) pen.rotate(-Math.PI / 2);
  pen.translate(-x, -y);
}

/** `castShadow` for a pen that may be turned. */
function shadow(pen: Pen, colour: string, blur: number, drop = 0): void {
  const { a, b } = pen.getTransform();
  pen.shadowColor = colour;
  pen.shadowBlur = blur * Math.hypot(a, b);
  pen.shadowOffsetY = drop * Math.hypot(a, b);
}

/** Four mitred rails, each rounded over and with its grain along it. */
function paintWood(pen: Pen): void {
  pen.save();
  shadow(pen, "#000c", 44, 16);
  fillBox(pen, grown(RAIL), CORNER, "#4a2412");
  pen.restore();
  for (const side of range(4)) {
    const [long, short] = side % 2 ? [WIDTH / 2, LENGTH / 2] : [LENGTH / 2, WIDTH / 2];
    pen.save();
    pen.beginPath();
    pen.roundRect(-RAIL, -RAIL, OUTER.length, OUTER.width, CORNER);
    pen.clip();
    pen.translate(LENGTH / 2, WIDTH / 2);
    pen.rotate((side * Math.PI) / 2);
    pen.translate(0, short);
    trace(pen, [
      [-long, 0],
      [long, 0],
      [long + RAIL, RAIL],
      [-long - RAIL, RAIL],
    ]);
    const rounding = pen.createLinearGradient(0, CUSHION, 0, RAIL);
    pen.fillStyle = blend(rounding, {
      0: "#4d2210",
      0.1: "#96532b",
      0.35: "#7e3f1e",
      0.8: "#5c2a13",
      1: "#2c1208",
    });
    pen.fill();
    pen.clip();
    for (const streak of range(26)) {
      const y = CUSHION + ((streak * 29) % (RAIL - CUSHION));
      const sway = 9 * Math.sin(streak * 2.4 + side);
      pen.beginPath();
      pen.moveTo(-long - RAIL, y);
      pen.bezierCurveTo(-long / 3, y + sway, long / 3, y - sway, long + RAIL, y + sway / 2);
      pen.lineWidth = 1 + (streak % 3);
      pen.strokeStyle = streak % 4 ? "#1e0a0226" : "#ffc4861a";
      pen.stroke();
    }
    const sights = side % 2 ? [-1, 0, 1] : [-3, -2, -1, 1, 2, 3];
    for (const step of sights)
      stamp(pen, DIAMOND, { x: (step * LENGTH) / 8, y: (CUSHION + RAIL) / 2 - 2 }, 22, "#f6ead0");
    pen.restore();
  }
  strokeBox(pen, grown(RAIL), CORNER, "#e0a86a38", 3);
}

function paintCloth(pen: Pen): void {
  pen.save();
  pen.translate(LENGTH / 2, WIDTH / 2);
  pen.scale(1.6, 1);
  const lamp = pen.createRadialGradient(0, 0, 0, 0, 0, WIDTH * 0.86);
  const bed = grown(CUSHION);
  pen.fillStyle = blend(lamp, { 0: "#27a9ab", 0.35: "#1b9297", 0.7: "#11727b", 1: "#094c57" });
  pen.fillRect(-bed.width / 3.2, -bed.height / 2, bed.width / 1.6, bed.height);
  pen.restore();
  fillBox(pen, { x: HEAD_STRING - 1.5, y: 0, width: 3, height: WIDTH }, 0, "#ffffff30");
  fillDisc(pen, { x: FOOT_SPOT[0], y: FOOT_SPOT[1] }, 7, "#ffffff40");
}

/** Puts the pen on a hole's lip, with x running into the hole. */
function enter(pen: Pen, { lip }: Hole): void {
  pen.translate(lip.x, lip.y);
  pen.rotate(Math.atan2(-lip.ny, -lip.nx));
}

function paintHole(pen: Pen, hole: Hole): void {
  const { halfWidth, depth } = hole;
  pen.save();
  enter(pen, hole);
  pen.beginPath();
  pen.ellipse(6, 0, depth - 6, halfWidth + 2, 0, -Math.PI / 2, Math.PI / 2);
  // The cloth is rounded over the lip, so that it bows out by a finger's width.
  pen.ellipse(6, 0, 18, halfWidth + 2, 0, Math.PI / 2, -Math.PI / 2);
  const fall = pen.createLinearGradient(-12, 0, depth, 0);
  pen.fillStyle = blend(fall, { 0: "#06343b", 0.18: "#020609", 0.75: "#05050a", 1: "#17110f" });
  pen.fill();
  pen.restore();
}

function paintCushions(pen: Pen, table: PoolTable): void {
  pen.save();
  pen.beginPath();
  pen.rect(-CUSHION, -CUSHION, LENGTH + 2 * CUSHION, WIDTH + 2 * CUSHION);
  pen.clip();
  table.cushions.forEach(({ nx, ny }, cushion) => {
    const [first, last] = jawsOf(table, cushion);
    const [x, y] = first.nose;
    pen.beginPath();
    pen.moveTo(...first.heel);
    pen.arcTo(...first.nose, ...last.nose, JAW);
    pen.arcTo(...last.nose, ...last.heel, JAW);
    pen.lineTo(...last.heel);
    const slope = pen.createLinearGradient(x, y, x - nx * CUSHION, y - ny * CUSHION);
    pen.fillStyle = blend(slope, {
      0: "#0f6a72",
      0.16: "#33b3b4",
      0.34: "#1b9197",
      0.9: "#11717a",
      1: "#083e46",
    });
    shadow(pen, "#001318e0", 30);
    pen.fill();
  });
  pen.restore();
}

function paintOverlays(pen: Pen, table: PoolTable): void {
  pen.lineWidth = 4;
  pen.strokeStyle = "#ffe14d";
  for (const { x, y, nx, ny, reach } of [...table.cushions, ...table.pockets]) {
    trace(pen, [
      [x - ny * reach, y + nx * reach],
      [x + ny * reach, y - nx * reach],
    ]);
    pen.stroke();
  }
  for (const [x, y] of table.jaws) fillDisc(pen, { x, y }, JAW + table.radius, "#ffe14d44");
  for (const pocket of table.pockets) fillDisc(pen, pocket, table.zone, "#ff5fd233");
}

export const tableArt = (feel: Feel, upright: boolean, overlays: boolean): Art => ({
  key: `pool table ${feel.pocketSize} ${feel.ballSize} ${overlays && feel.capture} ${upright}`,
  bleed: 40,
  paint(pen, width, height) {
    const table = tableFor(feel);
    pen.translate(width / 2, height / 2);
    lookAt(pen, LENGTH / 2, WIDTH / 2, Math.max(width, height) / OUTER.length, upright);
    paintWood(pen);
    paintCloth(pen);
    for (const pocket of range(table.pockets.length)) paintHole(pen, holeOf(table, pocket));
    paintCushions(pen, table);
    if (overlays) paintOverlays(pen, table);
  },
});

/** The side of the square, round a hole's centre, that holds its lining. */
export const liningSpan = ({ mouth }: PoolTable): number => mouth * 1.6;

/** The leather round the back of a hole, let into the wood. */
export const liningArt = (feel: Feel, upright: boolean, pocket: number, colour: string): Art => ({
  key: `lining ${feel.pocketSize} ${feel.ballSize} ${upright} ${pocket} ${colour}`,
  paint(pen, size) {
    const table = tableFor(feel);
    const hole = holeOf(table, pocket);
    pen.translate(size / 2, size / 2);
    lookAt(pen, ...hole.centre, size / liningSpan(table), upright);
    pen.beginPath();
    for (const { x, y, width, height } of [RAIL, CUSHION].map(grown)) pen.rect(x, y, width, height);
    pen.clip("evenodd");
    enter(pen, hole);
    const bands = [
      [LINING / 2, LINING + 7, "#1a0b04"],
      [LINING / 2, LINING, colour],
      [LINING * 0.62, 5, "#ffffff55"],
      [2, 7, "#00000066"],
    ] as const;
    for (const [out, width, ink] of bands) {
      pen.beginPath();
      pen.ellipse(0, 0, hole.depth + out, hole.halfWidth + out, 0, -1.75, 1.75);
      pen.lineWidth = width;
      pen.strokeStyle = ink;
      pen.stroke();
    }
  },
});
