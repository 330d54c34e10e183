/** The least room that a scene can be laid out in. With less, it keeps that size and scrolls. */
import { signal } from "@preact/signals";
import { clamp } from "#shared/numbers.ts";
import type { Size } from "./geometry.ts";

/** How many of the page's pixels one of the scene's takes. The scene's frame sets it. */
export const magnification = signal(1);

/** The size of the scene on show, in its own pixels, so that panels over it can share its layout. */
export const stageSize = signal<Size | null>(null);

/** The least size of type in a scene: 12 of the page's pixels, even where the scene is shrunk. */
export const leastText = (): number => 12 / Math.min(1, magnification.peek());

/** The least height for each width, narrowest first. A wider scene can usually be shorter. */
export type LeastSizes = readonly [Size, ...Size[]];

const leastFor = (width: number, sizes: LeastSizes): Size =>
  sizes.findLast((size) => size.width <= width) ?? sizes[0];

/** The size that a scene takes in this much room, if it may shrink to `smallest` times its least. */
export function sceneSize(room: Size, sizes: LeastSizes, smallest = 1): Size {
  const least = leastFor(room.width, sizes);
  return {
    width: Math.max(room.width, least.width * smallest),
    height: Math.max(room.height, least.height * smallest),
  };
}

/**
 * How far a scene can be enlarged in this much room, up to `wanted`. It is then laid out in less room
 * and scaled up, which enlarges its smallest text and can bring nothing over anything else.
 */
export function magnificationIn(
  room: Size,
  sizes: LeastSizes,
  wanted: number,
  smallest = 1,
): number {
  // Half a pixel is kept, as the shrunken room is rounded.
  const most = Math.max(
    ...sizes.map(({ width, height }) =>
      Math.min(room.width / (width + 0.5), room.height / (height + 0.5)),
    ),
  );
  return clamp(most, smallest, wanted);
}
