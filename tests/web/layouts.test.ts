import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { SWEEP } from "#tests/games/kits.ts";
import { anyRoom, faultsOf, type LayoutKit, USUAL_ROOMS } from "#tests/games/layouts.ts";
import { magnificationIn, sceneSize } from "#web/stage/least.ts";

describe.each(Object.keys(games))("the layout of %s", async (id) => {
  const kit: LayoutKit = (await import(`../games/${id}/layout.ts`)).default;

  test("keeps everything in sight and apart, in any room", async () => {
    const examples = [...kit.least, ...Object.values(USUAL_ROOMS), { width: 3840, height: 2160 }];
    await fc.assert(
      fc.property(anyRoom, (room) => {
        const size = sceneSize(room, kit.least);
        expect(kit.tables.flatMap((table) => faultsOf(kit, size, table))).toEqual([]);
      }),
      { seed: 1, numRuns: 150 * SWEEP, examples: examples.map((room) => [room]) },
    );
  });

  test("is enlarged only as far as leaves it the room that it needs", async () => {
    await fc.assert(
      fc.property(anyRoom, (room) => {
        const size = sceneSize(room, kit.least);
        const scale = magnificationIn(room, kit.least, 1.25);
        const shrunk = { width: size.width / scale, height: size.height / scale };
        expect(sceneSize(shrunk, kit.least)).toEqual(shrunk);
      }),
      { seed: 1, numRuns: 200 },
    );
    expect(magnificationIn(USUAL_ROOMS["1440x900"], kit.least, 1.25)).toBe(1.25);
  });

  test.each([
    { width: 375, height: 357 },
    { width: 554, height: 295 },
  ])("shrinks to fit above a replay's controls at $width by $height", (room) => {
    expect(sceneSize(room, kit.least, 0.85)).toEqual(room);
    const scale = magnificationIn(room, kit.least, 1, 0.85);
    const laidOut = { width: room.width / scale, height: room.height / scale };
    expect(sceneSize(laidOut, kit.least)).toEqual(laidOut);
  });

  test.each(Object.entries(USUAL_ROOMS))("needs no scrolling at %s", (_, room) => {
    expect(sceneSize(room, kit.least)).toEqual(room);
  });
});
