import { describe, expect, test } from "vitest";
import { needOf } from "#shared/games/last-light/counts.ts";
import { dailyRun } from "#shared/games/last-light/daily.ts";
import game from "#shared/games/last-light/index.ts";
import { seeded } from "#shared/random/random.ts";
import { position } from "./positions.ts";

const attempt = (state, move, seat = 0) => game.play(state, seat, move, seeded(2));
const make = (state, ...moves) => moves.reduce((now, move) => attempt(now, move).state, state);
const run = (layout, ...moves) => make(position(layout), ...moves);
const card = (place, ...targets) => ({ type: "play", card: 200 + place, option: 0, targets });
const choose = (choice) => ({ type: "choose", choice });
const END = { type: "endTurn" };
const kinds = (things) => things.map(({ kind }) => kind);

describe("each world's way", () => {
  test("a wolf needs 1 more for each packmate, and falls when that is enough", () => {
    const row = [{ kind: "greyWolf", progress: 3 }, "yearling"];
    expect(needOf(position({ row }), position({ row }).row[0])).toBe(4);
    expect(run({ row }, { type: "letGo", hazard: 101 }).row).toEqual([]);
  });

  test("a Veiled hazard shows itself, and then takes the blow", () => {
    const [hazard] = run({ world: "fogFen", row: ["tallShape"], hand: ["tack"] }, card(0, 100)).row;
    expect(["deadWillow", "bogWight", "fenHeron"]).toContain(hazard.kind);
    expect(hazard).toMatchObject({ id: 100, progress: 1 });
  });

  test("the card that brings heat to 8 burns both sides", () => {
    const state = run(
      { world: "cinderKiln", row: ["cinderImp"], hand: ["tack"], player: { gauge: 7 } },
      card(0, 100),
    );
    expect([state.row, state.health, state.players[0].gauge]).toEqual([[], 8, 0]);
  });

  test("a shoot that is left becomes a thicket", () => {
    expect(run({ world: "wildOrchard", row: ["thornShoot"] }, END).row[0]).toEqual({
      id: 100,
      kind: "thicket",
    });
  });

  test("the tide rises to 3 and starts again", () => {
    const next = (gauge) => run({ world: "tideCauseway", player: { gauge } }, END).players[0].gauge;
    expect([0, 2, 3].map(next)).toEqual([1, 3, 0]);
  });

  test("a Whisper hurts as it is drawn, unless it is warded", () => {
    const health = (ward) =>
      run({ hand: ["takeStock"], player: { drawPile: ["whisper"], ward } }, card(0)).health;
    expect([health(0), health(1)]).toEqual([9, 10]);
  });

  test("a timer counts down, then goes off and leaves, and Lasting progress stays meanwhile", () => {
    const waiting = run(
      { world: "clockTower", row: [{ kind: "pendulum", fuse: 2, progress: 2 }] },
      END,
    );
    expect([waiting.row[0], waiting.health]).toEqual([
      { id: 100, kind: "pendulum", fuse: 1, progress: 2 },
      10,
    ]);
    const after = make(waiting, END);
    expect([kinds(after.row).includes("pendulum"), after.health]).toEqual([false, 7]);
  });

  test("on the stair only the front can be struck, and the surplus carries on", () => {
    const layout = { world: "giantsStair", row: ["ibex", "boulder"], hand: ["lastMatch"] };
    expect(attempt(position(layout), card(0, 101)).error.code).toBe("last-light/bad-targets");
    expect(run(layout, card(0, 100)).row).toEqual([{ id: 101, kind: "boulder", progress: 3 }]);
  });

  test("light cannot be won back past turn 30, and a team burns it in shares", () => {
    expect(run({ turn: 29, light: 1, hand: ["lampOil"] }, card(0)).light).toBe(2);
    const layout = { hand: ["burnBright", "burnBright"], others: [{}] };
    expect([run(layout, card(0)).light, run(layout, card(0), card(1)).light]).toEqual([20, 19]);
  });
});

describe("knacks combine:", () => {
  test("the Hunter's mark strengthens a partner's blow", () => {
    const marked = run(
      {
        row: ["caveBear"],
        hand: ["tack"],
        player: { traveller: "hunter" },
        others: [{ hand: ["tack"] }],
      },
      card(0, 100),
    );
    expect(attempt(marked, card(100, 100), 1).state.row[0].progress).toBe(3);
  });

  test("a partner's healing gives the Herbalist an edge, once a turn", () => {
    const state = run(
      { hand: ["poultice", "poultice"], others: [{ traveller: "herbalist" }] },
      card(0),
      card(1),
    );
    expect(state.players.map(({ edge }) => edge)).toEqual([0, 2]);
  });
});

describe("roads", () => {
  const standing = (stop, player = {}) => ({ hand: ["pry"], player: { stops: [stop], ...player } });

  test("a new act brings a fork of three, which comes before all else", () => {
    const state = run({ deck: [] }, END);
    expect(state.players[0].stops[0].roads).toHaveLength(3);
    expect(attempt(state, END).error.code).toBe("last-light/road-first");
  });

  test("a camp upgrades the card in hand, or scraps a copy from elsewhere", () => {
    const [upgraded, scrapped] = ["upgrade:pry", "scrap:pry"].map(
      (id) => run(standing({ at: "camp" }), choose(id)).players[0],
    );
    expect([kinds(upgraded.hand), kinds(scrapped.hand), scrapped.drawPile.length]).toEqual([
      ["pry+"],
      ["pry"],
      11,
    ]);
  });

  test("a trader sells each ware once, to whoever can pay", () => {
    const state = run(
      standing({ at: "trader", wares: ["oakHeart", "sling"] }, { coins: 9 }),
      choose("buy:oakHeart"),
    );
    expect([state.maxHealth, state.players[0].coins]).toEqual([13, 1]);
    expect(
      ["buy:sling", "buy:oakHeart"].map((id) => attempt(state, choose(id)).error.code),
    ).toEqual(["last-light/no-coins", "last-light/no-such-way"]);
  });

  test("a danger gives its relic to whoever clears it", () => {
    const roads = [{ at: "danger", hazard: "thornHag", prize: "wolfTooth" }];
    const state = run(
      { ...standing({ at: "fork", roads }), hand: ["lastMatch"] },
      choose("danger"),
      card(0, 1000),
    );
    expect(state.players[0].relics).toEqual(["wolfTooth"]);
  });
});

test("the top difficulty has all the rules below it", () => {
  const state = make(game.setup({ world: "wolfRoad", difficulty: 10 }, 1, seeded(1)), {
    type: "perk",
    perk: null,
  });
  expect([state.maxHealth, state.light, state.players[0].discards]).toEqual([8, 18, ["blister"]]);
});

test("a short run is eight hazards, two with boons, and then a road and a Beacon that needs 7", () => {
  const start = game.setup({ world: "wolfRoad", short: true }, 1, seeded(1));
  expect([start.light, start.acts, start.deck.toSorted()]).toEqual([
    10,
    [],
    [
      "briar",
      "fallenPine",
      "fallenPine",
      "farHowl",
      "lostSatchel",
      "lostSatchel",
      "yearling",
      "yearling",
    ],
  ]);
  expect(needOf(start, { id: 0, kind: "denBeacon" })).toBe(7);
  const { row, players } = make({ ...start, deck: [] }, { type: "perk", perk: null });
  expect([row[0].kind, players[0].stops[0].at]).toEqual(["denBeacon", "fork"]);
});

test("a daily run is one world and one deal all day, and another the next", () => {
  const [dawn, dusk, next] = ["04T00:00", "04T23:59", "05T00:00"].map((time) =>
    dailyRun(Date.parse(`2030-03-${time}Z`), `2030-03-${time.slice(0, 2)}`),
  );
  expect(dusk).toEqual(dawn);
  expect(next.secret).not.toBe(dawn.secret);
  expect(next.options.world).not.toBe(dawn.options.world);
});

test("a daily run allows no other traveller and no unlocks", () => {
  const state = game.setup({ world: "wolfRoad", daily: "2027-01-02" }, 1, seeded(1));
  const setOut = (more) => attempt(state, { type: "perk", perk: null, ...more });
  expect(setOut({}).state.players[0].traveller).toBe("tinker");
  expect([setOut({ traveller: "hunter" }).ok, setOut({ unlocked: ["oldMap"] }).ok]).toEqual([
    false,
    false,
  ]);
});
