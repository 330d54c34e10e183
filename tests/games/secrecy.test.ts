import { describe, expect, test } from "vitest";
import { range } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";
import { forTables, loadKit, randomGame, registered } from "./kits.ts";

async function expectNoLeak(game, kit, runs) {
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

describe.each(registered)("%s", (id, game) => {
  test("states that differ only in a viewer's secrets give that viewer the same bytes", async () => {
    await expectNoLeak(game, await loadKit(id), 40);
  });

  test("a move that can be taken back has told no seat anything that was hidden", async () => {
    const kit = await loadKit(id);
    await forTables(game, kit, 20, (table) => {
      const random = seeded(table.seed);
      for (const { before, seat, move, after } of randomGame(game, table)) {
        if (!game.reversible(before, after, move)) continue;
        const learnt = (state) => {
          const played = game.play(state, seat, move, seeded(1));
          return JSON.stringify([played.events, game.view(played.state, seat)]);
        };
        expect(learnt(kit.disguise(before, seat, random))).toBe(learnt(before));
      }
    });
  });

  test("the disguise would expose a view that gave the state away", async ({ skip }) => {
    const kit = await loadKit(id);
    skip(kit.secrets === false, "this game's state hides nothing");
    const leaky = { ...game, view: (state, seat) => ({ ...game.view(state, seat), state }) };
    await expect(expectNoLeak(leaky, kit, 1)).rejects.toThrow(/Property failed/);
  });
});

test("a game without a kit fails", async () => {
  await expect(loadKit("unheard-of")).rejects.toThrow("tests/games/unheard-of/kit.ts is missing");
});
