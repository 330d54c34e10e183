/** A pile is a list where its order is known, and a count of each kind where it is not. */
import { range, sum } from "#shared/lists.ts";

export type Contents = Record<string, number>;
export type Pile = string[] | Contents;

export const sizeOf = (pile: Pile): number =>
  Array.isArray(pile) ? pile.length : sum(Object.values(pile));

export function listed(pile: Pile): string[] {
  if (Array.isArray(pile)) return pile;
  const kinds: string[] = [];
  for (const [kind, count] of Object.entries(pile)) for (const _ of range(count)) kinds.push(kind);
  return kinds;
}

/** A pile is never changed, and most outlast a move, so each is counted once for all viewers. */
const counted = new WeakMap<readonly string[], Contents>();

export function contentsOf(pile: readonly string[]): Contents {
  const known = counted.get(pile);
  if (known) return known;
  const contents: Contents = {};
  for (const kind of pile.toSorted()) contents[kind] = (contents[kind] ?? 0) + 1;
  counted.set(pile, contents);
  return contents;
}
