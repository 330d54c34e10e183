import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { ownGame, streaksOf } from "#shared/records/feats.ts";
import { playRecord } from "#shared/records/verify.ts";
import { storedGames } from "#tests/fixtures/read.ts";

const featsOf = async (id) => (await import(`../../web/games/${id}/feats.ts`)).default();
const earned = (feats, game) => feats.filter((feat) => feat.earnedIn(game)).map(({ id }) => id);
const listed = Object.keys(games).filter((id) =>
  existsSync(new URL(`../../web/games/${id}/feats.ts`, import.meta.url)),
);

describe.each(listed)("%s", (id) => {
  test("its stored games earn some feats, and none is earned by everyone always", async () => {
    const feats = await featsOf(id);
    const played = storedGames()
      .filter(({ record }) => record.game === id && record.ending === "played")
      .flatMap(({ record }) => {
        const { positions } = playRecord(record, games[id]);
        return record.seats.map((_, seat) => earned(feats, ownGame(games[id], positions, seat)));
      });
    expect(new Set(feats.map((feat) => feat.id)).size).toBe(feats.length);
    expect(played.flat().length).toBeGreaterThan(0);
    expect(feats.filter((feat) => played.every((ids) => ids.includes(feat.id)))).toEqual([]);
  });
});

test("a Golf hole of three pairs, two of them kings, earns its feats for its own seat alone", async () => {
  const feats = await featsOf("golf");
  const grids = [
    ["KS", "KH", "5C", "KD", "KC", "5D"],
    ["9S", "8H", "7C", "6D", "5S", "4D"],
  ];
  const last = { hole: 1, grids, finisher: 0, totals: [0, 39], history: [[0, 39]] };
  const by = (seat) => earned(feats, { seat, won: seat === 0, events: [], rounds: [last], last });
  expect(feats.length).toBeGreaterThanOrEqual(10);
  expect([by(0), by(1)]).toEqual([["win", "zero", "pairs", "kings", "out"], []]);
});

test("a streak is the run of wins at the end, and the best is kept", () => {
  const results = [..."WWWLWW"].map((letter) => ({ won: letter === "W" }));
  expect(streaksOf(results)).toEqual({ now: 2, best: 3 });
});
