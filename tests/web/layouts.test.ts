import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { games } from "../../shared/games/index.ts";
import { sceneSize } from "../../web/stage/least.ts";
import { anyRoom, type LayoutKit, USUAL_ROOMS } from "../games/layouts.ts";

/** Edges that meet may differ by a rounding error. */
const SLACK = 0.01;
/** The least that shows a line of text, and the narrowest card that shows its index. */
const LEAST_SIDE = 16;

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > SLACK &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > SLACK;

const isLargeEnough = ({ width, height }) => Math.min(width, height) >= LEAST_SIDE - SLACK;

const isInside = ({ x, y, width, height }, size) =>
  Math.min(x, y, size.width - x - width, size.height - y - height) >= -SLACK;

function faultsOf(kit: LayoutKit, size, table): string[] {
  const boxes = Object.entries(kit.boxes(size, table));
  const faults = boxes.flatMap(([name, box], index) => [
    ...(isLargeEnough(box) ? [] : [`${name} is ${box.width}x${box.height}`]),
    ...(isInside(box, size) ? [] : [`${name} is off the scene`]),
    ...boxes
      .slice(0, index)
      .filter(([, other]) => overlap(box, other))
      .map(([other]) => `${name} is over ${other}`),
  ]);
  const small = kit.cards(size, table).filter((card) => !isLargeEnough(card));
  return [...faults, ...small.map(({ width }) => `a card is ${width} wide`)].map(
    (fault) => `${size.width}x${size.height}, ${JSON.stringify(table)}: ${fault}`,
  );
}

describe.each(Object.keys(games))("the layout of %s", async (id) => {
  const kit: LayoutKit = (await import(`../games/${id}/layout.ts`)).default;

  test("keeps everything in sight and apart, in any room", async () => {
    const examples = [...kit.least, ...Object.values(USUAL_ROOMS), { width: 3840, height: 2160 }];
    await fc.assert(
      fc.property(anyRoom, (room) => {
        const size = sceneSize(room, kit.least);
        expect(kit.tables.flatMap((table) => faultsOf(kit, size, table))).toEqual([]);
      }),
      { seed: 1, numRuns: 400, examples: examples.map((room) => [room]) },
    );
  });

  test.each(Object.entries(USUAL_ROOMS))("needs no scrolling at %s", (_, room) => {
    expect(sceneSize(room, kit.least)).toEqual(room);
  });
});
