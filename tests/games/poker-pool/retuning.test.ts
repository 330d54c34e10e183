import { expect, test, vi } from "vitest";
import { games } from "#shared/games/index.ts";
import { TUNING } from "#shared/games/poker-pool/tuning.ts";
import { verifyRecord } from "#shared/records/verify.ts";
import { digestsOf } from "#tests/fixtures/facts.ts";
import { readFixture } from "#tests/fixtures/read.ts";
import { recordOf } from "#tests/records/games.ts";

// As a host would edit the file: every number goes to its highest.
vi.mock("#shared/games/poker-pool/tuning.json", async (original) => {
  const highest = Object.entries((await original()).default).map(([name, each]) => [
    name,
    { ...each, value: each.most },
  ]);
  return { default: Object.fromEntries(highest) };
});

const game = games["poker-pool"];

test.each([1, 2])(
  "after retuning, the games of rules version %i come to rest in the same places",
  (version) => {
    for (const { record, digests } of readFixture(`games/poker-pool-${version}.json.gz`))
      expect(digestsOf(record, game, verifyRecord(record, game).positions).join(" ")).toBe(digests);
  },
);

test("a new game is played with the new numbers, which its record holds", () => {
  const { tuning, ...without } = recordOf("poker-pool", 1);
  expect(tuning).toMatchObject({ missLimit: 6, friction: 2, ballSize: 90 });
  expect(Object.keys(tuning).sort()).toEqual(Object.keys(TUNING).sort());
  expect(verifyRecord({ ...without, tuning }, game).ok).toBe(true);
  expect(verifyRecord(without, game).ok).toBe(false);
  const endless = { ...without, tuning: { ...tuning, friction: 0 } };
  expect(verifyRecord(endless, game).error.code).toBe("set-up");
});
