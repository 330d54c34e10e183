import { describe, expect, test } from "vitest";
import { RELIC_IDS, WORLD_IDS } from "#shared/games/last-light/content/index.ts";
import game from "#shared/games/last-light/index.ts";
import { isWasted, preview } from "#shared/games/last-light/preview.ts";
import text from "#shared/games/last-light/text/index.ts";
import { range, sum } from "#shared/lists.ts";
import { pick, seeded, shuffle } from "#shared/random/random.ts";
import { position } from "./positions.ts";

/** For each world and number of seats. */
const RUNS = Number(process.env.PREVIEW_RUNS ?? 2);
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

test("End turn names the cards that would join the deck", () => {
  expect(said({ world: "whisperAbbey", row: ["murmur", "murmur", "reliquary"] })).toContain(
    "adds Dread to the deck and adds Whisper ×2 to the deck",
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
    ending: state.ending,
    health: state.health - before.health,
    light: state.light - before.light,
    cleared: of("cleared").map(({ kind }) => kind),
    hazards: sum([...of("dealt"), ...of("spawned")].map(({ count }) => count)),
    frozen: of("froze").length,
    stolen: of("stolen").length,
    gained: of("gained").map(({ kind }) => kind),
    grown: of("grew").map(({ kind }) => kind),
    burst: of("burst").map(({ kind }) => kind),
  };
}

test("what a Veiled hazard or a card yet to be drawn will do is not called certain", () => {
  expect(said({ world: "fogFen", row: ["lowShape"] })).toMatch(/if the cards fall badly/);
  const player = { drawPile: ["whisper", ...Array(200).fill("pry")] };
  expect(said({ health: 1, player })).toBe("This loses the run, if the cards fall badly!");
});

/** Each seat starts with a few relics, so that over all the runs every one is tried. */
const withRelics = (state, random) => ({
  ...state,
  players: state.players.map((player) => ({
    ...player,
    relics: shuffle(RELIC_IDS, random).slice(0, 4),
  })),
});

describe.each(WORLD_IDS)("in %s", (world) => {
  test.each([1, 2])("every preview that is sure comes true for a team of %i", (seats) => {
    let sure = 0;
    for (const seed of range(RUNS)) {
      const random = seeded(seed + 100 * WORLD_IDS.indexOf(world));
      let state = game.setup({ world, difficulty: seed % 2 ? 0 : 10 }, seats, random);
      while (!state.ending) {
        const seat = pick(game.waitingOn(state), random);
        const view = game.view(state, seat);
        const move = game.bots[seed % 2 ? "easy" : "random"](view, random);
        if (["play", "letGo", "endTurn"].includes(move.type))
          for (const tried of new Set([END, move])) {
            const seen = preview(view, seat, tried);
            if (seen.sure) expect(seen).toMatchObject(happened(state, seat, tried, random));
            sure += Number(seen.sure);
          }
        ({ state } = game.play(state, seat, move, random));
        if (move.type === "perk" && state.turn === 1) state = withRelics(state, random);
      }
    }
    expect(sure).toBeGreaterThan(10);
  });
});
