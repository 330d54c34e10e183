import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { lineUp, runContest } from "#cli/simulation/contest.ts";
import { HARD } from "#shared/games/golf/bots/hard/index.ts";
import { rateMoves } from "#shared/games/golf/bots/hard/rate.ts";
import golf from "#shared/games/golf/index.ts";
import { seeded } from "#shared/random/random.ts";
import { forTables, randomGame } from "#tests/games/kits.ts";
import kit from "./kit.ts";
import { after, parseMove, position, start } from "./positions.ts";

const RIVAL = "5H 8D (QS) (5C) (3D) (KC)";
const choice = (bot, state) =>
  golf.bots[bot](golf.view(state, golf.waitingOn(state)[0]), seeded(0));

describe("normal, the yardstick", () => {
  test("turns up positions 0 and 1", () => {
    expect(choice("normal", start())).toEqual(parseMove("flip 0"));
    expect(choice("normal", after(start(), "flip 0").state)).toEqual(parseMove("flip 1"));
  });

  test.each([
    ["takes a discard that gains 3", { discards: "3S" }, [], "take"],
    ["leaves a discard that gains 2", { discards: "4S" }, [], "draw"],
    ["swaps for a gain of 1, at the lowest position", { stock: "5S" }, ["draw"], "swap 1"],
    ["discards a card that gains nothing", { stock: "7S" }, ["draw"], "discard"],
    ["prefers a pair to a lower card", { stock: "6S" }, ["draw"], "swap 4"],
    ["puts back a useless discard that a person took", { discards: "QH" }, ["take"], "putBack"],
  ])("%s", (_, piles, moves, expected) => {
    const { state } = after(position(["AS 6H 6D (KS) (9S) (9H)", RIVAL], piles), ...moves);
    expect(choice("normal", state)).toEqual(parseMove(expected));
  });
});

describe("hard", () => {
  test("rates every legal move", async () => {
    await forTables(golf, kit, 4, (table) => {
      for (const { before, seat } of randomGame(golf, table)) {
        const view = golf.view(before, seat);
        const rated = rateMoves(view, HARD);
        expect(rated.map(({ move }) => move)).toEqual(golf.legalMoves(view));
        expect(rated.filter(({ value }) => !Number.isFinite(value))).toEqual([]);
      }
    });
  });

  test("rates the last move of a hole at its true margin", () => {
    const grids = ["AS 9H KD 3S 4D (5C)", "AH 2H 6D KH 3H 7H"];
    const { view } = after({ ...position(grids, { stock: "KS" }), finisher: 1 }, "draw");
    const { value } = rateMoves(view, HARD).find(({ move }) => move.position === 5);
    expect(value).toBeCloseTo(15 - 17);
  });

  test("puts back a useless discard that a person took, and then draws", () => {
    const taken = after(position([RIVAL, RIVAL], { discards: "QH" }), "take").state;
    expect(choice("hard", taken)).toEqual(parseMove("putBack"));
    expect(choice("hard", after(taken, "putBack").state)).toEqual(parseMove("draw"));
  });

  test("goes for 21 when blackjack makes it 0", () => {
    const grids = ["AS 9H KD 3S 4D (5C)", "AH 2H 6D KH 3H 7H"];
    const last = (options) => ({ ...position(grids, { stock: "4S", ...options }), finisher: 1 });
    expect(choice("hard", after(last({}), "draw").state)).toEqual(parseMove("swap 1"));
    const blackjack = after(last({ blackjack: true }), "draw").state;
    expect(choice("hard", blackjack)).toEqual(parseMove("swap 5"));
  });
});

test.each(Object.keys(golf.bots))("%s never puts back a discard that it took", async (bot) => {
  await forTables(golf, kit, 5, (table) => {
    const steps = randomGame(golf, table).filter(({ before }) => before.phase === "choosing");
    for (const { before } of steps.filter(({ before }) => choice(bot, before).type === "take"))
      expect(choice(bot, after(before, "take").state).type).toBe("swap");
  });
});

test.each(Object.keys(golf.bots))("%s goes out when only useless cards come round", (bot) => {
  const grids = ["KS 2S AS KH 2H (AH)", "KD 2D AD KC 2C (AC)"];
  let state = position(grids, { stock: "QS QH TS", discards: "TH", holes: 1, knockPenalty: true });
  const random = seeded(3);
  for (let moves = 0; moves < 200 && !golf.outcome(state); moves++) {
    const [seat] = golf.waitingOn(state);
    state = golf.play(state, seat, golf.bots[bot](golf.view(state, seat), random), random).state;
  }
  expect(state.phase).toBe("over");
});

test.each([
  ["hard", "normal"],
  ["normal", "easy"],
  ["easy", "random"],
])("%s beats %s at least seven times in ten", (...bots) => {
  const options = v.parse(golf.options, {});
  const { teams } = runContest(golf, { lineup: lineUp(golf, bots), options, games: 20, seed: 1 });
  expect(teams[0].winRate.value).toBeGreaterThanOrEqual(0.7);
});
