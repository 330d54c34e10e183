/** What `shared/games/game.ts` promises, checked for every game in the registry. */
import assert from "node:assert/strict";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { hintFor, reviewOf } from "#shared/games/advice.ts";
import { BOT_LEVELS } from "#shared/games/game.ts";
import { findGame } from "#shared/games/index.ts";
import { playOut } from "#shared/games/playout.ts";
import { range } from "#shared/lists.ts";
import { pick, seeded } from "#shared/random/random.ts";
import { forTables, freeze, loadKit, randomGame, registered } from "./kits.ts";

const stored = (value) => JSON.parse(JSON.stringify(value));

test.each(["__proto__", "constructor", "toString", ""])("%j names no game", (id) => {
  expect(findGame(id)).toBeUndefined();
});

describe.each(registered)("%s", async (id, game) => {
  const kit = await loadKit(id);

  test("is found by its id, and has a bot of every level", () => {
    expect(findGame(id)).toBe(game);
    expect(Object.keys(game.bots)).toEqual(expect.arrayContaining([...BOT_LEVELS]));
  });

  test("a review of random play finds costly moves, and offers legal ones in their place, but never faults a hint", async () => {
    let found = 0;
    await forTables(game, kit, 3, (table) => {
      for (const { before, seat, move } of randomGame(game, table).slice(0, 40)) {
        const view = game.view(before, seat);
        const advice = reviewOf(game, view, 1, move);
        if (!advice) continue;
        expect(reviewOf(game, view, 1, hintFor(game, view, 1))).toBeNull();
        found++;
        expect(advice.cost > 0 && advice.cost < Infinity).toBe(true);
        expect(advice.better).not.toEqual(move);
        expect(game.play(before, seat, advice.better, seeded(1)).ok).toBe(true);
      }
    });
    expect(found).toBeGreaterThan(0);
  });

  test("parsed options parse again to themselves", async () => {
    const defaults = v.parse(game.options, {});
    expect(v.parse(game.options, defaults)).toEqual(defaults);
    await forTables(game, kit, 50, ({ options }) => {
      expect(v.parse(game.options, stored(options))).toEqual(options);
    });
  });

  test("random play ends, changes no earlier state, and has an outcome only at the end", async () => {
    await forTables(game, kit, 60, (table) => {
      const steps = randomGame(game, table);
      expect(steps.filter(({ before }) => game.outcome(before) !== null)).toEqual([]);
      const { scores, winners } = game.outcome(steps.at(-1).after);
      expect(scores).toHaveLength(table.seats);
      expect(range(table.seats)).toEqual(expect.arrayContaining(winners));
    });
  });

  test("a game that is stored as JSON after every move plays out the same", async () => {
    await forTables(game, kit, 15, (table) => {
      const deals = seeded(table.seed);
      let state = game.setup(table.options, table.seats, deals);
      for (const { seat, move, after, events } of randomGame(game, table)) {
        const result = game.play(stored(state), seat, v.parse(game.move, stored(move)), deals);
        assert.deepEqual(stored(result), { ok: true, state: after, events });
        state = result.state;
        const view = game.view(state, seat);
        assert.deepEqual(stored(view), view);
      }
    });
  });

  if (game.oneView)
    test("every view is the watcher's but for its seat", async () => {
      await forTables(game, kit, 5, (table) => {
        for (const { after, seat } of randomGame(game, table))
          expect(game.view(after, seat)).toStrictEqual({ ...game.view(after, null), seat });
      });
    });

  test("every listed move is accepted, and only a seat that is due has any", async () => {
    await forTables(game, kit, 20, (table) => {
      for (const { before } of randomGame(game, table))
        for (const seat of [null, ...range(table.seats)]) {
          const moves = game.legalMoves(game.view(before, seat));
          expect(moves.length > 0).toBe(game.waitingOn(before).includes(seat));
          expect(moves.filter((move) => !game.play(before, seat, move, seeded(0)).ok)).toEqual([]);
        }
    });
  });

  test("a seat's turn rises when it falls due, and stands still while it is not due", async () => {
    await forTables(game, kit, 30, (table) => {
      for (const { before, after, seat: mover } of randomGame(game, table))
        for (const seat of range(table.seats)) {
          const rise = Math.sign(game.turn(after, seat) - game.turn(before, seat));
          if (!game.waitingOn(after).includes(seat)) expect(rise).toBe(0);
          else if (!game.waitingOn(before).includes(seat)) expect(rise).toBe(1);
          else if (seat !== mover) expect(rise).toBe(0);
          else expect(rise).not.toBe(-1);
        }
    });
  });

  test("every seat that is due in a pause may make the pause's move", async () => {
    await forTables(game, kit, 20, (table) => {
      for (const { before } of randomGame(game, table)) {
        const pause = game.pause?.(before);
        for (const seat of pause ? game.waitingOn(before) : [])
          expect(game.play(before, seat, pause.move, seeded(0)).ok).toBe(true);
      }
    });
  });

  describe.each(Object.entries(game.bots))("the bot %s", (name, bot) => {
    test("finishes games against itself", async () => {
      await forTables(game, kit, name === "hard" ? 1 : 6, ({ options, seats, seed }) => {
        const bots = range(seats).map(() => bot);
        const table = { options, bots, deals: seeded(seed), choices: seeded(~seed) };
        expect(playOut(game, table).outcome.scores).toHaveLength(seats);
      });
    });

    test("moves legally wherever a person leaves off", async () => {
      await forTables(game, kit, 10, (table) => {
        const random = seeded(table.seed);
        const steps = randomGame(game, table);
        for (const { before, seat } of range(name === "hard" ? 8 : 30).map(() =>
          pick(steps, random),
        )) {
          const move = bot(freeze(stored(game.view(before, seat))), random);
          expect(game.play(before, seat, v.parse(game.move, move), random).ok).toBe(true);
        }
      });
    });
  });
});
