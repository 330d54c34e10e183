/** The shapes of the holes and cushions, worked out from the solver's own table. In millimetres. */
import {
  type Edge,
  JAW,
  type Point,
  type PoolTable,
} from "#shared/games/poker-pool/physics/table.ts";
import { at, best } from "#shared/lists.ts";

/** The cushion and the wood round the cloth. */
export const RAIL = 120;
export const CUSHION = 2 * JAW;
/** How far behind the cushions' noses a hole reaches. */
const BITE = 90;

/** Half an ellipse, whose straight side is the line over which the solver drops a ball. */
export interface Hole {
  lip: Edge;
  halfWidth: number;
  depth: number;
  centre: Point;
}

export function holeOf({ pockets, mouth }: PoolTable, pocket: number): Hole {
  const lip = at(pockets, pocket);
  const halfWidth = mouth / 2;
  const cornerDepth = Math.sqrt(2 * (at(pockets, 0).y + BITE) ** 2 - halfWidth ** 2);
  const depth = lip.nx === 0 ? BITE : cornerDepth;
  const back = depth * 0.47;
  return { lip, halfWidth, depth, centre: [lip.x - lip.nx * back, lip.y - lip.ny * back] };
}

/** One end of a cushion: where its nose meets the face that leads into the pocket, and that face's far end. */
export interface Jaw {
  nose: Point;
  heel: Point;
}

export function jawsOf({ cushions, jaws, pockets }: PoolTable, cushion: number): [Jaw, Jaw] {
  const rail = at(cushions, cushion);
  const jawAt = (end: number): Jaw => {
    const [x, y] = at(jaws, 2 * cushion + end);
    const { nx, ny, ...lip } = best(pockets, (edge) => -Math.hypot(edge.x - x, edge.y - y));
    const side = Math.sign((lip.x - x) * ny - (lip.y - y) * nx);
    const [dx, dy] = [side * ny * JAW, -side * nx * JAW];
    const behind = (depth: number): Point => {
      const run = (depth - JAW + dx * rail.nx + dy * rail.ny) / (nx * rail.nx + ny * rail.ny);
      return [x + dx - nx * run, y + dy - ny * run];
    };
    return { nose: behind(0), heel: behind(CUSHION) };
  };
  return [jawAt(0), jawAt(1)];
}
