import { expect, test } from "vitest";
import { allCards } from "#shared/games/golf/deck.ts";
import { isFaceUp, POSITIONS } from "#shared/games/golf/grid.ts";
import golf from "#shared/games/golf/index.ts";
import { sum } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";
import { forTables, randomGame } from "#tests/games/kits.ts";
import kit from "./kit.ts";
import { parseMove } from "./positions.ts";

test("no card is ever lost or made", async () => {
  await forTables(golf, kit, 60, (table) => {
    const all = allCards(table.options).sort().join();
    for (const { after } of randomGame(golf, table)) {
      const inGrids = after.grids.flatMap((grid, seat) =>
        grid.map((cell, position) => (isFaceUp(cell) ? cell : after.dealt[seat][position])),
      );
      const cards = inGrids.concat(after.stock, after.discards, after.held?.card ?? []);
      expect(cards.sort().join()).toBe(all);
    }
  });
});

test("an event names only cards that are now in plain sight", async () => {
  await forTables(golf, kit, 40, (table) => {
    for (const { after, events } of randomGame(golf, table)) {
      const { grids, discards, held } = golf.view(after, null);
      const visible = [...grids.flat(), discards.at(-1), held?.card];
      const named = JSON.stringify(events).match(/(?<=")([2-9ATJQK][SHDC]|X)(?=")/g) ?? [];
      expect(named.filter((card) => !visible.includes(card))).toEqual([]);
    }
  });
});

test("a move that is not listed is refused", async () => {
  const every = [
    ...["draw", "take", "discard", "putBack", "decline", "knock", "ready"],
    ...POSITIONS.flatMap((position) => [`swap ${position}`, `flip ${position}`]),
  ].map(parseMove);
  const spell = (moves) => moves.map((move) => JSON.stringify(move)).sort();
  await forTables(golf, kit, 20, (table) => {
    for (const { before, seat } of randomGame(golf, table)) {
      const accepted = every.filter((move) => golf.play(before, seat, move, seeded(0)).ok);
      expect(spell(accepted)).toEqual(spell(golf.legalMoves(golf.view(before, seat))));
    }
  });
});

test("every hole is played, and the totals are the sums of the holes", async () => {
  await forTables(golf, kit, 40, (table) => {
    const { history, totals } = golf.view(randomGame(golf, table).at(-1).after, null);
    expect(history).toHaveLength(table.options.holes);
    expect(totals).toEqual(totals.map((_, seat) => sum(history.map((hole) => hole[seat]))));
  });
});
