import * as v from "valibot";
import { expect, test } from "vitest";
import ark from "#shared/games/broken-ark/index.ts";
import { words } from "#shared/games/broken-ark/text/words.ts";
import { seeded } from "#shared/random/random.ts";

const NAMES = ["North", "East", "South", "West"];
const PASS = { type: "pass" };
const noTrumps = (level) => ({ type: "bid", level, strain: "N" });

/** North deals, and the view is that of whoever is due next. */
function viewAfter(...moves) {
  const random = seeded(1);
  const state = moves.reduce(
    (before, move) => ark.play(before, before.due[0], move, random).state,
    ark.setup(v.parse(ark.options, {}), 4, random),
  );
  return ark.view(state, state.due[0]);
}

test("the highest bid is its bidder's, and the contract is the declarer's", () => {
  const standing = (...moves) => words.table(viewAfter(...moves), NAMES)[0].lines[1];
  const raised = [PASS, noTrumps(1), PASS, noTrumps(2)];
  expect(standing(...raised)).toBe("Highest bid: 2 no trumps, bid by West.");
  expect(standing(...raised, PASS, PASS, PASS, PASS)).toBe("2 no trumps by East: 0 of 8 tricks.");
});

test("nobody is asked to bid over seven no trumps", () => {
  expect(words.status(viewAfter(noTrumps(6)), NAMES)).toBe("Your call: bid or pass.");
  expect(words.status(viewAfter(noTrumps(7)), NAMES)).toBe("Your call: no higher bid is left.");
});
