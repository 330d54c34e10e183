import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { anyRoom, faultsOf, type LayoutKit, USUAL_ROOMS } from "#tests/games/layouts.ts";
import { sceneSize } from "#web/stage/least.ts";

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
