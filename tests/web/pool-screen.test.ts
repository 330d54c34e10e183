import { expect, test, vi } from "vitest";
import { vectorOf } from "#shared/games/poker-pool/aims.ts";
import { FIRST_FEEL } from "#shared/games/poker-pool/feel.ts";
import { film } from "#shared/games/poker-pool/physics/film.ts";
import { JAW, tableFor } from "#shared/games/poker-pool/physics/table.ts";
import { rack } from "#shared/games/poker-pool/spots.ts";
import { TUNING } from "#shared/games/poker-pool/tuning.ts";
import { range } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";
import { pointing, rollAlong } from "#web/games/poker-pool/attitude.ts";
import { holeOf, jawsOf } from "#web/games/poker-pool/outline.ts";

const near = (axis) => axis.map((part) => expect.closeTo(part, 6));

test("every ball of a break starts and comes to rest with its rank upright", () => {
  for (const seed of range(10)) {
    const { paths } = film(
      rack(seeded(seed), FIRST_FEEL),
      { vector: vectorOf(seed / 200, 1) },
      FIRST_FEEL,
    );
    for (const path of paths) {
      const attitudeAt = rollAlong(path, 40, seed % 2 ? -Math.PI / 2 : 0);
      for (const rolled of [0, path.at(-1)?.rolled ?? 0]) {
        expect(pointing(attitudeAt(rolled), [0, 1, 0])).toEqual(near([0, 1, 0]));
        expect(Math.abs(pointing(attitudeAt(rolled), [0, 0, 1])[2])).toBeCloseTo(1, 6);
      }
    }
  }
});

test("a quarter turn carries the top of a ball to its leading edge", () => {
  const turn = 2 * Math.PI * 40;
  const path = [
    { point: [0, 0], rolled: 0 },
    { point: [0, turn], rolled: turn },
  ];
  expect(pointing(rollAlong(path, 40, 0)(turn / 4), [0, 0, 1])).toEqual(near([0, 1, 0]));
});

test.each(["least", "most"])(
  "the drawn jaws touch the solver's, with the %s pocket and ball",
  (limit) => {
    const table = tableFor({
      ...FIRST_FEEL,
      pocketSize: TUNING.pocketSize[limit],
      ballSize: TUNING.ballSize[limit],
    });
    range(6)
      .flatMap((cushion) => jawsOf(table, cushion))
      .forEach(({ nose, heel }, jaw) => {
        const [dx, dy] = [heel[0] - nose[0], heel[1] - nose[1]];
        const [x, y] = table.jaws[jaw];
        expect(Math.abs((x - nose[0]) * dy - (y - nose[1]) * dx) / Math.hypot(dx, dy)).toBeCloseTo(
          JAW,
        );
      });
    for (const pocket of range(6))
      expect(holeOf(table, pocket).depth).toBeGreaterThan(table.radius);
  },
);

test("an import keeps the best stars of both devices, and every rival that either has beaten", async () => {
  vi.stubGlobal("addEventListener", () => {});
  const { beaten, stars } = await import("#web/games/poker-pool/progress.ts");
  const { makeExport, importFile } = await import("#web/device/export.ts");
  stars.value = { firstPair: 3, longPot: 1, thinCut: 2 };
  beaten.value = ["rosa"];
  const file = new TextEncoder().encode(JSON.stringify(makeExport()));
  stars.value = { firstPair: 1, longPot: 2, wildCard: 3 };
  beaten.value = ["pip"];
  expect(importFile(file).ok).toBe(true);
  expect(stars.value).toEqual({ firstPair: 3, longPot: 2, thinCut: 2, wildCard: 3 });
  expect(beaten.value).toEqual(["pip", "rosa"]);
});
