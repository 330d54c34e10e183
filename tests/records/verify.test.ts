import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { parseRecord } from "#shared/records/parse.ts";
import { verifyRecord } from "#shared/records/verify.ts";
import { loadKit, registered, SWEEP } from "#tests/games/kits.ts";
import { playing } from "#tests/table/rig.ts";
import { recordOf } from "./games.ts";

const GAMES = 40 * SWEEP;

const flawIn = (record, game, witness) => verifyRecord(record, game, witness).error;
const otherHex = (hex) => (hex[0] === "0" ? "1" : "0") + hex.slice(1);

describe.each(registered)("%s", (id, game) => {
  test(`${GAMES} seeded games verify, and no altered one does`, { timeout: 300_000 }, async () => {
    const choices = await fc.sample((await loadKit(id)).options, { seed: 8, numRuns: GAMES });
    for (const [seed, options] of choices.entries()) {
      const { record } = parseRecord(JSON.stringify(recordOf(id, seed, options)));
      const { commitment, secret, moves, outcome } = record;
      const altered = (change) => flawIn({ ...record, ...change }, game);
      expect(flawIn(record, game, { commitment, bytes: `bytes${seed}` })).toBeUndefined();

      expect(altered({ secret: otherHex(secret) }).code).toBe("secret");
      expect(altered({ contributions: [{ seat: 0, bytes: "mine" }] }).code).toBe("contributions");
      const scores = outcome.scores.with(0, outcome.scores[0] + 1);
      expect(altered({ outcome: { ...outcome, scores } }).code).toBe("outcome");

      // A move by a seat that the table lacks, or one made after the end.
      const index = seed % 2 ? moves.length : seed % moves.length;
      const illegal = seed % 2 ? moves[0] : { ...moves[index], seat: record.seats.length };
      expect(altered({ moves: moves.toSpliced(index, 0, illegal) })).toEqual({
        code: "move",
        detail: String(index + 1),
      });
    }
  });
});

describe("a record of Golf", () => {
  const record = recordOf("golf", 1, { holes: 1 });
  const { commitment, moves, outcome } = record;

  test.each([
    [
      "a move against the rules",
      { moves: moves.with(0, { seat: 0, move: { type: "draw" } }) },
      "move",
    ],
    ["a move that is none", { moves: moves.with(0, { seat: 0, move: 5 }) }, "move"],
    ["other winners", { outcome: { ...outcome, winners: [0, 1, 2] } }, "outcome"],
    ["its end cut off", { moves: moves.slice(0, -1) }, "outcome"],
    ["a false ending", { moves: [], ending: "abandoned" }, "outcome"],
    ["impossible options", { options: { holes: 99 } }, "set-up"],
    ["too few seats", { seats: [] }, "set-up"],
    ["rules of a newer release", { rulesVersion: 999 }, "newer-rules"],
  ])("with %s is caught", (_, change, code) => {
    expect(flawIn({ ...record, ...change }, games.golf).code).toBe(code);
  });

  test("must agree with what this device saw before the deal", () => {
    const seen = (witness) => flawIn(record, games.golf, witness).code;
    expect(seen({ commitment: otherHex(commitment) })).toBe("other-commitment");
    expect(seen({ commitment, bytes: "left out" })).toBe("own-bytes");
  });

  test("verifies when it was conceded", () => {
    const { rig, tabs } = playing(["ann", "bob"], { game: "golf" });
    tabs[1].send("leave");
    expect(flawIn(rig.store.archive.games[0].record, games.golf)).toBeUndefined();
  });

  test("reads the same after an editor has saved it", () => {
    const saved = `\ufeff${JSON.stringify(record, null, "\t").replaceAll("\n", "\r\n")}\r\n`;
    expect(parseRecord(saved).record).toEqual(record);
  });

  test.each([
    [JSON.stringify(record).slice(0, -40), "truncated"],
    [" \n", "empty"],
    ["<!doctype html>", "not-json"],
    [JSON.stringify({ format: 2 }), "newer-format"],
    [JSON.stringify({ ...record, secret: "xyz" }), "malformed"],
    [" ".repeat(8_000_001), "too-large"],
  ])("file %# is refused by its cause", (text, code) => {
    expect(parseRecord(text).error.code).toBe(code);
  });
});
