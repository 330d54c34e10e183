/** The least room that a scene can be laid out in. With less, it keeps that size and scrolls. */
import type { Size } from "./geometry.ts";

/** The least height for each width, narrowest first. A wider scene can usually be shorter. */
export type LeastSizes = readonly [Size, ...Size[]];

const leastFor = (width: number, sizes: LeastSizes): Size =>
  sizes.findLast((size) => size.width <= width) ?? sizes[0];

/** The size that a scene takes in this much room. */
export function sceneSize(room: Size, sizes: LeastSizes): Size {
  const least = leastFor(room.width, sizes);
  return { width: Math.max(room.width, least.width), height: Math.max(room.height, least.height) };
}
