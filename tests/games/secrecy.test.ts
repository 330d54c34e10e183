import { describe, expect, test } from "vitest";
import { eventsFor } from "#shared/games/events.ts";
import hearts from "#shared/games/hearts/index.ts";
import { range } from "#shared/lists.ts";
import { pick, seeded } from "#shared/random/random.ts";
import { forTables, loadKit, randomGame, registered } from "./kits.ts";

async function expectNoLeakInViews(game, kit, runs) {
  await forTables(game, kit, runs, (table) => {
    const random = seeded(table.seed);
    const steps = randomGame(game, table);
    for (const state of [steps[0].before, ...steps.map(({ after }) => after)])
      for (const viewer of [null, ...range(table.seats)]) {
        const sent = (shown) =>
          JSON.stringify([
            game.view(shown, viewer),
            game.waitingOn(shown),
            viewer === null ? null : game.turn(shown, viewer),
            game.pause?.(shown),
            game.scores(shown),
            game.outcome(shown),
          ]);
        expect(sent(kit.disguise(state, viewer, random))).toBe(sent(state));
      }
  });
}

/**
 * Each move is made again with the viewer's secrets changed, or another of its type if that forbids
 * it. Where the viewer's view comes out the same, so must the events that they are told.
 */
async function expectNoLeakInEvents(game, kit, runs) {
  let compared = 0;
  await forTables(game, kit, runs, (table) => {
    const random = seeded(table.seed);
    for (const { before, seat, move } of randomGame(game, table)) {
      const real = game.play(before, seat, move, seeded(1));
      for (const viewer of [null, ...range(table.seats)]) {
        const disguised = kit.disguise(before, viewer, random);
        let other = game.play(disguised, seat, move, seeded(1));
        if (!other.ok) {
          const moves = game.legalMoves(game.view(disguised, seat));
          const alike = moves.filter(({ type }) => type === move.type);
          if (alike.length > 0) other = game.play(disguised, seat, pick(alike, random), seeded(1));
        }
        const seen = ({ state }) => JSON.stringify(game.view(state, viewer));
        const told = ({ events }) => JSON.stringify(eventsFor(events, viewer));
        if (!other.ok || seen(other) !== seen(real)) continue;
        expect(told(other)).toBe(told(real));
        compared++;
      }
    }
  });
  expect(compared).toBeGreaterThan(0);
}

const withEvents = (game, change) => ({
  ...game,
  play(...move) {
    const played = game.play(...move);
    return played.ok ? { ...played, events: change(played) } : played;
  },
});

const kits = await Promise.all(registered.map(async ([id, game]) => [id, game, await loadKit(id)]));

describe.each(kits.filter(([, , kit]) => kit.secrets !== false))("%s", (_, game, kit) => {
  test("states that differ only in a viewer's secrets give that viewer the same bytes", async () => {
    await expectNoLeakInViews(game, kit, 25);
  });

  test("a move's events tell a viewer no secret that their view keeps", async () => {
    await expectNoLeakInEvents(game, kit, 10);
  });

  test("a move that can be taken back has told its maker nothing that was hidden", async () => {
    await forTables(game, kit, 20, (table) => {
      const random = seeded(table.seed);
      for (const { before, seat, move, after } of randomGame(game, table)) {
        if (!game.reversible(before, after, move)) continue;
        const learnt = (state) => {
          const played = game.play(state, seat, move, seeded(1));
          return JSON.stringify([eventsFor(played.events, seat), game.view(played.state, seat)]);
        };
        expect(learnt(kit.disguise(before, seat, random))).toBe(learnt(before));
      }
    });
  });

  test("the disguise would expose a view that gave the state away", async () => {
    const leaky = { ...game, view: (state, seat) => ({ ...game.view(state, seat), state }) };
    await expect(expectNoLeakInViews(leaky, kit, 1)).rejects.toThrow(/Property failed/);
  });

  test("the disguise would expose an event that gave the state away", async () => {
    const leaky = withEvents(game, ({ events, state }) => [...events, { type: "leak", state }]);
    await expect(expectNoLeakInEvents(leaky, kit, 1)).rejects.toThrow(/Property failed/);
  });
});

test("Hearts would fail if it told everyone the cards that are passed", async () => {
  const leaky = withEvents(hearts, ({ events }) => eventsFor(events, "all"));
  const kit = await loadKit("hearts");
  await expect(expectNoLeakInEvents(leaky, kit, 10)).rejects.toThrow(/Property failed/);
});

test("a game without a kit fails", async () => {
  await expect(loadKit("unheard-of")).rejects.toThrow("tests/games/unheard-of/kit.ts is missing");
});
