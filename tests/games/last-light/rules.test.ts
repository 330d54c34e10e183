import { describe, expect, test } from "vitest";
import { dailyRun } from "#shared/games/last-light/daily.ts";
import game from "#shared/games/last-light/index.ts";
import { parseMove } from "#shared/games/last-light/typed.ts";
import { seeded } from "#shared/random/random.ts";
import { position as positionIn } from "./positions.ts";

/** The turn itself, on the first edition's data, which has no roads or knacks to get in the way. */
const position = (layout) => positionIn({ edition: 1, ...layout });

const attempt = (state, move, seat = 0) => game.play(state, seat, move, seeded(2));
const make = (state, move, seat) => attempt(state, move, seat).state;
const card = (targets = [], more = {}) => ({
  type: "play",
  card: 200,
  option: 0,
  targets,
  ...more,
});
const play = (layout, targets, more) => make(position(layout), card(targets, more));
const letGo = (layout) => make(position(layout), { type: "letGo", hazard: 100 });
const END = { type: "endTurn" };
const end = (layout) => make(position(layout), END);
const kinds = (things) => things.map(({ kind }) => kind);
const moths = (count) => Array(count).fill("moth");
const frozen = (kind, frost = 2) => ({ kind, frost });

test("the rulebook's example: Pry on a Briar, then Cudgel on a wolf", () => {
  const pried = play(
    { row: ["briar", "leanWolf"], hand: ["pry", "cudgel"], player: { energy: 1 } },
    [100],
  );
  expect([pried.row[0].progress, pried.health]).toEqual([2, 9]);
  const next = make(make(pried, card([101], { card: 201 })), END);
  expect(next.row).toEqual([{ id: 100, kind: "briar" }, expect.anything(), expect.anything()]);
  expect(next.players[0].hand).toHaveLength(3);
});

describe("effects", () => {
  test("strike needs a target, loses its surplus, and gives the Cleared effect", () => {
    expect(attempt(position({ row: ["farHowl"], hand: ["pry"] }), card()).error.code).toBe(
      "last-light/bad-targets",
    );
    const state = play({ row: ["farHowl", "briar"], hand: ["lastMatch"] }, [100]);
    expect([state.row, state.players[0].energy]).toEqual([[{ id: 101, kind: "briar" }], 4]);
  });

  test("sweep spares the Beacon, and hazards that come meanwhile", () => {
    const state = play({ row: ["beacon", "splitSack", "cocoons", "moth"], hand: ["flourBlast"] });
    expect(state.row.map(({ kind, progress }) => [kind, progress])).toEqual([
      ["beacon", undefined],
      ["cocoons", 2],
      ["moth", undefined],
    ]);
    expect(state.row[2].id).toBe(1000);
  });

  test("repel shuffles a hazard into the deck, but never the Beacon", () => {
    const layout = { row: ["oldBoar", "beacon"], hand: ["shove"] };
    expect(play(layout, [100]).deck).toContain("oldBoar");
    expect(attempt(position(layout), card([101])).ok).toBe(false);
  });

  test("scrap removes another unfrozen card, and heal stops at the maximum", () => {
    const layout = { hand: ["nightCamp", "debt", frozen("pry")], health: 9 };
    const state = play(layout, [201]);
    expect([kinds(state.players[0].hand), state.players[0].discards, state.health]).toEqual([
      ["pry"],
      [],
      10,
    ]);
    for (const target of [200, 202])
      expect(attempt(position(layout), card([target])).ok).toBe(false);
  });

  test("thaw takes all frost from up to its number of cards", () => {
    const layout = {
      row: ["sleet"],
      hand: ["brazier", frozen("pry"), frozen("pry"), frozen("pry")],
    };
    expect(play(layout, [201, 203, 100]).players[0].hand.map(({ frost }) => frost)).toEqual([
      undefined,
      2,
      undefined,
    ]);
    expect(attempt(position(layout), card([201, 202, 203, 100])).ok).toBe(false);
    expect(attempt(position(layout), card([201, 201, 100])).ok).toBe(false);
  });

  test("draw and deal, or energy", () => {
    const drawn = play({ hand: ["pressOn"] });
    expect([drawn.players[0].hand.length, drawn.row.length]).toEqual([2, 1]);
    expect(play({ hand: ["pressOn"] }, [], { option: 1 }).players[0].energy).toBe(4);
  });

  test("drawing reshuffles the discards, but not this turn's cards, and then stops", () => {
    const state = play({ hand: ["longStride"], player: { drawPile: [], discards: ["debt"] } });
    expect(kinds(state.players[0].hand)).toEqual(["debt"]);
  });

  test.each([
    ["guard", () => play({ hand: ["oilskin"] }).players[0].guards, 1],
    ["freeze", () => letGo({ row: ["sleet"] }).players[0].freezes, 1],
    ["steal", () => letGo({ row: ["cutpurse"] }).players[0].steals, 1],
    ["gain", () => letGo({ row: ["tout"] }).players[0].discards, ["debt"]],
    ["spawn", () => kinds(letGo({ row: ["cocoons"] }).row), moths(4)],
    ["2+tiny/8 with 23 Moths", () => letGo({ row: ["wingstorm", ...moths(23)] }).health, 6],
    [
      "1+frozen",
      () => letGo({ row: ["deepChill"], hand: [frozen("pry"), frozen("pry"), "pry"] }).health,
      7,
    ],
    [
      "2+debts",
      () =>
        play({ row: ["magpieKing"], hand: ["badCredit", "debt", "debt"] }, [100]).row[0].progress,
      4,
    ],
    ["leave", () => kinds(end({ row: ["lostSatchel"] }).row), ["fallenPine", "fallenPine"]],
  ])("%s", (_, result, expected) => {
    expect(result()).toEqual(expected);
  });

  test("a boon offers three different cards, blocks the seat, and joins the hand", () => {
    const offered = play({ row: ["lostSatchel"], hand: ["pry"] }, [100]);
    const [offer] = offered.players[0].offers;
    expect(new Set(offer).size).toBe(3);
    expect(attempt(offered, END).error.code).toBe("last-light/answer-first");
    expect(attempt(offered, { type: "answer", kind: "pry" }).error.code).toBe(
      "last-light/not-offered",
    );
    expect(kinds(make(offered, { type: "answer", kind: offer[1] }).players[0].hand)).toEqual([
      offer[1],
    ]);
  });

  test("spikes hurt only when the hazard is not cleared", () => {
    expect(
      ["pry", "lastMatch"].map((kind) => play({ row: ["oldBoar"], hand: [kind] }, [100]).health),
    ).toEqual([9, 10]);
  });

  test.each([
    [{ hand: [frozen("takeStock")] }, card(), "frozen"],
    [{ hand: ["poultice"], player: { energy: 0 } }, card(), "no-energy"],
    [{ row: ["fallenPine"] }, { type: "letGo", hazard: 100 }, "never-let-go"],
    [{ row: ["beacon"] }, { type: "letGo", hazard: 100 }, "never-let-go"],
  ])("%j refuses %j", (layout, move, code) => {
    expect(attempt(position(layout), move).error.code).toBe(`last-light/${code}`);
  });
});

describe("a turn", () => {
  test("Wake adds energy and melts frost, and Tidy discards the rest and burns light", () => {
    const played = play(
      { row: ["oldBoar"], hand: ["lastMatch", frozen("cudgel"), "poultice"] },
      [100],
    );
    const { light, players } = make(make(played, { type: "answer", kind: null }), END);
    expect([light, players[0].energy, players[0].discards]).toEqual([19, 4, ["poultice"]]);
    expect(players[0].hand[0]).toEqual({ id: 201, kind: "cudgel", frost: 1 });
  });

  test.each([
    [0, 2, 4],
    [1, 3, 3],
    [2, 3, 3],
    [4, 5, 1],
    [5, 5, 1],
  ])("a crowd of %i becomes %i, with a hand of %i", (crowd, after, hand) => {
    const state = end({ row: ["beacon", ...Array(crowd).fill("briar"), ...moths(3)] });
    expect([state.row.length - 4, state.players[0].hand.length]).toEqual([after, hand]);
    expect(kinds(state.row).slice(-3)).toEqual(moths(3));
  });

  test("guards cancel steals before freezes, and are kept when unused", () => {
    const [hit] = end({ player: { guards: 2, steals: 1, freezes: 2 } }).players;
    expect([
      hit.hand.length,
      hit.hand.filter(({ frost }) => frost === 2).length,
      hit.guards,
      hit.freezes,
    ]).toEqual([4, 1, 0, 0]);
    const [robbed] = end({ player: { steals: 1 } }).players;
    expect([robbed.hand.length, robbed.discards]).toEqual([3, []]);
    expect(end({ player: { guards: 3, freezes: 1 } }).players[0].guards).toBe(2);
  });

  test("a hazard that is spawned in Linger does not linger", () => {
    expect(end({ row: ["farHowl", "leanWolf"] }).health).toBe(9);
  });

  test("acts follow each other, then the Beacon comes at the left, then stragglers", () => {
    expect(end({ deck: ["briar"] }).act).toBe(2);
    expect(kinds(end({ row: ["briar"], deck: [], acts: [], act: 3 }).row)).toEqual([
      "beacon",
      "briar",
      "leanWolf",
    ]);
  });

  test.each([
    ["overrun", () => end({ player: { freezes: 9 } })],
    ["light", () => end({ light: 1 })],
    ["health", () => end({ row: ["leanWolf"], health: 1, light: 1 })],
    ["won", () => play({ row: [{ kind: "beacon", progress: 8 }], hand: ["pry"] }, [100])],
  ])("a run ends: %s", (ending, result) => {
    expect(result().ending).toBe(ending);
  });

  test("the end cancels the effects that remain", () => {
    expect(letGo({ row: ["magpieKing"], health: 2 }).players[0].steals).toBe(0);
  });
});

describe("co-op", () => {
  const theirs = (kind) => ({ kind, faces: 1 });

  test("health and hazards are multiplied by the seats", () => {
    const { health, deck } = game.setup({ world: "wolfRoad" }, 3, seeded(1));
    expect([health, deck.length]).toEqual([30, 30]);
  });

  test("progress adds up, the clearer is rewarded, and the slower player is refused at no cost", () => {
    const first = play(
      { row: [theirs("farHowl")], hand: ["pry", "pry"], others: [{ hand: ["pry"] }] },
      [100],
    );
    const cleared = make(first, card([100], { card: 300 }), 1);
    expect(cleared.players.map(({ energy }) => energy)).toEqual([3, 4]);
    expect(attempt(cleared, card([100], { card: 201 })).error.code).toBe("last-light/bad-targets");
  });

  test("a sweep hits one seat's hazards, and only that seat lets them go", () => {
    const layout = { row: [theirs("leanWolf"), "leanWolf"], hand: ["torchRing"], others: [{}] };
    expect(play(layout, [], { swept: 1 }).row).toEqual([{ id: 101, kind: "leanWolf" }]);
    expect(attempt(position(layout), { type: "letGo", hazard: 100 }).error.code).toBe(
      "last-light/not-yours",
    );
  });

  test("Linger waits for everyone and falls on the seat faced, and one frozen hand is no overrun", () => {
    const waiting = end({ row: [theirs("tout")], player: { freezes: 9 }, others: [{}] });
    expect([game.waitingOn(waiting), waiting.turn]).toEqual([[1], 1]);
    const next = make(waiting, END, 1);
    expect([next.players.map(({ discards }) => discards), next.ending]).toEqual([
      [[], ["debt"]],
      null,
    ]);
  });
});

test("perks apply before the first turn, and never in a daily run", () => {
  const bring = (perk, options = {}) =>
    attempt(game.setup({ world: "wolfRoad", ...options }, 1, seeded(1)), { type: "perk", perk });
  expect(bring("earlyStart").state.players[0].energy).toBe(3);
  expect(bring("thickCoat").state).toMatchObject({ health: 12, maxHealth: 12 });
  expect(bring("forager").state.players[0].offers).toHaveLength(1);
  expect(bring("forager", { daily: "2027-01-01" }).ok).toBe(false);
});

test("the daily world follows the days since 1970", () => {
  const worldOn = (date) => dailyRun(Date.parse(`${date}T23:59:59Z`), date).options.world;
  expect(["1970-01-01", "1970-01-04", "2027-01-01"].map(worldOn)).toEqual([
    "wolfRoad",
    "magpieMarket",
    // Day 20,819 is 11 past a multiple of 12.
    "starlessDeep",
  ]);
});

test("a typed move may name any of several cards that are alike", () => {
  const view = game.view(position({ row: moths(12), hand: ["pry", "shove"] }), 0);
  expect(parseMove(" 2B  h12", view)).toEqual(card([111], { card: 201, option: 1 }));
  expect(parseMove("1 h13", view)).toBeNull();
});
