import { describe, expect, test } from "vitest";
import { WORLD_IDS } from "#shared/games/last-light/content/index.ts";
import game from "#shared/games/last-light/index.ts";
import { isWasted, preview } from "#shared/games/last-light/preview.ts";
import text from "#shared/games/last-light/text/index.ts";
import { range, sum } from "#shared/lists.ts";
import { pick, seeded } from "#shared/random/random.ts";
import { position } from "./positions.ts";

/** For each world and number of seats. */
const RUNS = Number(process.env.PREVIEW_RUNS ?? 4);
const END = { type: "endTurn" };
const said = (layout, move = END) =>
  text.panels.preview(preview(game.view(position(layout), 0), 0, move));
const frozen = (count) => Array(count).fill({ kind: "pry", frost: 2 });

test("an End turn that leaves no card to play is called a loss", () => {
  const layout = { world: "rimeFerry", hand: frozen(3), player: { freezes: 1 } };
  expect(said(layout)).toBe("This loses the run!");
  expect(game.play(position(layout), 0, END, seeded(1)).state.ending).toBe("overrun");
});

test("End turn counts the light, and the blows that get past a guard", () => {
  const layout = { row: ["floeBear"], player: { steals: 1, freezes: 1, guards: 1 } };
  expect(said(layout)).toBe(
    "This costs 2 health, burns 1 light, brings 2 hazards and freezes 2 cards.",
  );
});

test("while a partner still acts, End turn says what it supposes", () => {
  const layout = (ended) => ({ health: 1, row: ["leanWolf"], others: [{ ended }] });
  expect(said(layout(false))).toBe("If nobody does more, this loses the run!");
  expect(said(layout(true))).toBe("This loses the run!");
});

test("what depends on the next hazard dealt is not called certain", () => {
  const deck = ["moth", "moth", "sleet", "sleet"];
  expect(said({ deck, hand: frozen(4) })).toBe("This loses the run, if the cards fall badly!");
});

test.each([
  [true, "Shove's repel with no target", { hand: ["shove"], row: ["briar"] }, []],
  [false, "Shove's repel on a hazard", { hand: ["shove"], row: ["briar"] }, [100]],
  [true, "Poultice at full health", { hand: ["poultice"] }, []],
  [false, "Poultice when hurt", { hand: ["poultice"], health: 4 }, []],
  [true, "a sweep of an empty row", { hand: ["torchRing"] }, []],
  [false, "paying off a Debt", { hand: ["debt"] }, []],
])("wasted is %s of %s", (wasted, _, layout, targets) => {
  const move = { type: "play", card: 200, option: 0, targets };
  expect(isWasted(game.view(position(layout), 0), 0, move)).toBe(wasted);
});

test("no repel is listed without a hazard to repel", () => {
  const moves = game.legalMoves(game.view(position({ hand: ["shove"], row: ["briar"] }), 0));
  expect(moves.filter(({ option }) => option === 0).map(({ targets }) => targets)).toEqual([[100]]);
});

const total = ({ players }, of) => sum(players.map(of));

const debtsIn = (state) =>
  total(
    state,
    ({ hand, drawPile, discards }) =>
      [...hand.map(({ kind }) => kind), ...drawPile, ...discards].filter((kind) => kind === "debt")
        .length,
  );

/** The move, and then nothing more from anyone in that turn. */
function happened(before, seat, move, random) {
  const partnersDone = before.players.map((player, other) => ({
    ...player,
    ended: other !== seat,
  }));
  const from = move.type === "endTurn" ? { ...before, players: partnersDone } : before;
  const { state, events } = game.play(from, seat, move, random);
  const of = (type) => events.filter((event) => event.type === type);
  return {
    sure: true,
    ending: state.ending,
    health: state.health - before.health,
    light: state.light - before.light,
    cleared: of("cleared").map(({ kind }) => kind),
    hazards: sum([...of("dealt"), ...of("spawned")].map(({ count }) => count)),
    frozen: of("froze").length,
    stolen: of("stolen").length,
    ...(move.type === "letGo" && { debts: debtsIn(state) - debtsIn(before) }),
  };
}

describe.each(WORLD_IDS)("in %s", (world) => {
  test.each([1, 2, 4])("every preview comes true for a team of %i", (seats) => {
    for (const seed of range(RUNS)) {
      const random = seeded(seed);
      let state = game.setup({ world }, seats, random);
      while (!state.ending) {
        const seat = pick(game.waitingOn(state), random);
        const view = game.view(state, seat);
        const move = game.bots[seed % 2 ? "easy" : "random"](view, random);
        if (move.type !== "perk" && move.type !== "answer")
          for (const tried of new Set([END, move]))
            expect(preview(view, seat, tried)).toMatchObject(happened(state, seat, tried, random));
        ({ state } = game.play(state, seat, move, random));
      }
    }
  });
});
