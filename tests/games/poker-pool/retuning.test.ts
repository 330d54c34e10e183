import { expect, test, vi } from "vitest";
import { games } from "#shared/games/index.ts";
import { verifyRecord } from "#shared/records/verify.ts";
import { digestsOf } from "#tests/fixtures/facts.ts";
import { readFixture } from "#tests/fixtures/read.ts";
import { recordOf } from "#tests/records/games.ts";

// As a host would edit the file: every number but the balls' size goes to its highest.
vi.mock("#shared/games/poker-pool/tuning.ts", async (original) => {
  const { ballSize, ...others } = (await original()).TUNING;
  const highest = Object.entries(others).map(([name, each]) => [
    name,
    { ...each, value: each.most },
  ]);
  return { TUNING: { ballSize, ...Object.fromEntries(highest) } };
});

const game = games["poker-pool"];

test("after retuning, the games of 0.1.1 come to rest in the same places", () => {
  for (const { record, digests } of readFixture("games/poker-pool-1.json.gz"))
    expect(digestsOf(record, game, verifyRecord(record, game).positions).join(" ")).toBe(digests);
});

test("a new game is played with the new numbers, which its record holds", () => {
  const { tuning, ...without } = recordOf("poker-pool", 1);
  expect(tuning).toMatchObject({ missLimit: 6, friction: 2 });
  expect(verifyRecord({ ...without, tuning }, game).ok).toBe(true);
  expect(verifyRecord(without, game).ok).toBe(false);
  const endless = { ...without, tuning: { ...tuning, friction: 0 } };
  expect(verifyRecord(endless, game).error.code).toBe("set-up");
});
