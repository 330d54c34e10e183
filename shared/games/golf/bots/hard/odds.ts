/** Card counting. Cards that score alike are one kind, a small number that indexes tables. */
import { JOKER, makeCard, RANKS } from "../../../../cards/cards.ts";
import { sum } from "../../../../lists.ts";
import { allCards } from "../../deck.ts";
import { type Cell, type Face, isFaceUp } from "../../grid.ts";
import type { HouseRules } from "../../options.ts";
import { scoreCards } from "../../scoring.ts";
import type { View } from "../../types.ts";

export type Kind = number;

/** One card of each kind. The jack of hearts stands for the one-eyed jacks. */
export const FACES: readonly Face[] = [...RANKS.map((rank) => makeCard(rank, "C")), "JH", JOKER];
/** The kind of a face-down card. */
export const DOWN: Kind = FACES.length;

const KIND_OF_RANK = new Map(FACES.map((face, kind) => [face === "JH" ? face : face[0], kind]));

export const kindOf = (cell: Cell): Kind =>
  isFaceUp(cell) ? (KIND_OF_RANK.get(cell === "JH" || cell === "JS" ? "JH" : cell[0]) ?? 0) : DOWN;

/** The chance of each kind. */
type Chances = readonly number[];
/** A number for each column that two kinds can make. */
type ColumnTable = number[][];

export const lookUp = (table: ColumnTable, one: Kind, other: Kind): number =>
  table[one]?.[other] ?? 0;

export interface Odds {
  /** For the top of the stock and for a face-down card. */
  stock: Chances;
  hidden: Chances;
  /** What a column is expected to score as it lies. */
  now: ColumnTable;
  /** The same after it has had first call on a few draws. */
  later: ColumnTable;
}

const DRAWS_AHEAD = 3;

function counts(cards: readonly Cell[]): number[] {
  const found = FACES.map(() => 0);
  for (const card of cards) {
    const kind = kindOf(card);
    if (kind !== DOWN) found[kind] = (found[kind] ?? 0) + 1;
  }
  return found;
}

function chances(weights: number[]): Chances {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** The mean of a quantity over the kinds that can turn up. */
export function expect(chance: Chances, value: (kind: Kind) => number): number {
  let mean = 0;
  for (let kind = 0; kind < DOWN; kind++) {
    const weight = chance[kind] ?? 0;
    if (weight > 0) mean += weight * value(kind);
  }
  return mean;
}

function scoreColumns(rules: HouseRules, hidden: Chances): ColumnTable {
  const withUnknown = (scores: number[]): number[] => [
    ...scores,
    expect(hidden, (kind) => scores[kind] ?? 0),
  ];
  const faceUp = FACES.map((one) =>
    withUnknown(FACES.map((other) => scoreCards(one, other, rules))),
  );
  return [...faceUp, withUnknown(faceUp.map((scores) => scores[DOWN] ?? 0))];
}

const afterDraw = (before: ColumnTable, stock: Chances): ColumnTable =>
  before.map((keepingOne) =>
    before.map((keepingOther, other) => {
      const kept = keepingOne[other] ?? 0;
      let mean = 0;
      for (let drawn = 0; drawn < stock.length; drawn++)
        mean +=
          (stock[drawn] ?? 0) * Math.min(kept, keepingOne[drawn] ?? 0, keepingOther[drawn] ?? 0);
      return mean;
    }),
  );

export function readOdds({ options, grids, discards, held, reshuffled, stock }: View): Odds {
  const known = reshuffled?.cards ?? [];
  const seen = counts([...known, ...discards, ...grids.flat(), ...(held ? [held.card] : [])]);
  const hidden = chances(counts(allCards(options)).map((all, kind) => all - (seen[kind] ?? 0)));
  const nextStock = stock === 0 ? discards.slice(0, -1) : known;
  const drawn = nextStock.length > 0 ? chances(counts(nextStock)) : hidden;

  const now = scoreColumns(options, hidden);
  let later = now;
  for (let draw = 0; draw < DRAWS_AHEAD; draw++) later = afterDraw(later, drawn);
  return { stock: drawn, hidden, now, later };
}
