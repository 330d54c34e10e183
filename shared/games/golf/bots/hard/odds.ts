/** Card counting. Cards that score alike are one kind, a small number that indexes tables. */

import { JOKER, makeCard, RANKS } from "#shared/cards/cards.ts";
import { sum } from "#shared/lists.ts";
import { allCards } from "../../deck.ts";
import { type Cell, type Face, isFaceUp } from "../../grid.ts";
import { scoreCards } from "../../scoring.ts";
import type { View } from "../../types.ts";

export type Kind = number;

/** One card of each kind. The jack of hearts stands for the one-eyed jacks. */
export const FACES: readonly Face[] = [...RANKS.map((rank) => makeCard(rank, "C")), "JH", JOKER];
/** The kind of a face-down card. */
export const DOWN: Kind = FACES.length;
export const KINDS = DOWN + 1;

const KIND_OF_RANK = new Map(FACES.map((face, kind) => [face === "JH" ? face : face[0], kind]));

export const kindOf = (cell: Cell): Kind =>
  isFaceUp(cell) ? (KIND_OF_RANK.get(cell === "JH" || cell === "JS" ? "JH" : cell[0]) ?? 0) : DOWN;

/** A number for each column that two kinds can make. */
export type ColumnTable = Float64Array;

export const lookUp = (table: ColumnTable, one: Kind, other: Kind): number =>
  table[one * KINDS + other] ?? 0;

export interface Odds {
  /** The chance of each kind, for the top of the stock and for a face-down card. */
  stock: Float64Array;
  hidden: Float64Array;
  /** What a column is expected to score as it lies. */
  now: ColumnTable;
  /** The same after it has had first call on a few draws. */
  later: ColumnTable;
}

const DRAWS_AHEAD = 3;

function counts(cards: readonly Cell[]): Float64Array {
  const found = new Float64Array(DOWN);
  for (const card of cards) {
    const kind = kindOf(card);
    if (kind !== DOWN) found[kind] = (found[kind] ?? 0) + 1;
  }
  return found;
}

function chances(weights: Float64Array): Float64Array {
  const total = sum([...weights]);
  return weights.map((weight) => weight / total);
}

/** The mean of a quantity over the kinds that can turn up. */
export function expect(chance: Float64Array, value: (kind: Kind) => number): number {
  let mean = 0;
  for (let kind = 0; kind < DOWN; kind++) {
    const weight = chance[kind] ?? 0;
    if (weight > 0) mean += weight * value(kind);
  }
  return mean;
}

/** Fills a table from the lowest kinds up, so `value` may look up any column with a lower kind. */
function tabulate(value: (low: Kind, high: Kind, table: ColumnTable) => number): ColumnTable {
  const table = new Float64Array(KINDS * KINDS);
  for (let low = 0; low < KINDS; low++)
    for (let high = low; high < KINDS; high++) {
      const found = value(low, high, table);
      table[low * KINDS + high] = found;
      table[high * KINDS + low] = found;
    }
  return table;
}

const afterDraw = (before: ColumnTable, stock: Float64Array): ColumnTable =>
  tabulate((one, other) => {
    const kept = lookUp(before, one, other);
    let mean = kept;
    // Not `lookUp`, here or in `savings`: a first decision runs before the engine inlines it.
    for (let drawn = 0; drawn < DOWN; drawn++) {
      const keepingOne = before[one * KINDS + drawn] ?? 0;
      const keepingOther = before[other * KINDS + drawn] ?? 0;
      const swapped = Math.min(keepingOne, keepingOther);
      if (swapped < kept) mean += (stock[drawn] ?? 0) * (swapped - kept);
    }
    return mean;
  });

export function readOdds({ options, grids, discards, held, reshuffled, stock }: View): Odds {
  const known = reshuffled?.cards ?? [];
  const seen = counts([...known, ...discards, ...grids.flat(), ...(held ? [held.card] : [])]);
  const hidden = chances(counts(allCards(options)).map((all, kind) => all - (seen[kind] ?? 0)));
  const beneathTop = held?.from === "discard" ? discards : discards.slice(0, -1);
  const nextStock = stock === 0 ? beneathTop : known;
  const drawn = nextStock.length > 0 ? chances(counts(nextStock)) : hidden;

  const now = tabulate((low, high, table) =>
    high === DOWN
      ? expect(hidden, (kind) => lookUp(table, low, kind))
      : scoreCards(FACES[low] ?? 0, FACES[high] ?? 0, options),
  );
  let later = now;
  for (let draw = 0; draw < DRAWS_AHEAD; draw++) later = afterDraw(later, drawn);
  return { stock: drawn, hidden, now, later };
}
