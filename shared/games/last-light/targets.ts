/** What an option of a card needs named, and what may be named. */

import type { Seat } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import type { Effect } from "./content/effects.ts";
import { BEACON } from "./content/index.ts";
import { amountOf, type Seen } from "./counts.ts";
import type { HandCard, Hazard } from "./types.ts";

export interface Slot {
  does: "strike" | "repel" | "scrap" | "thaw";
  least: number;
  most: number;
  among: readonly (HandCard | Hazard)[];
}

export function slotsOf(run: Seen, seat: Seat, card: HandCard, effects: readonly Effect[]): Slot[] {
  const others = at(run.players, seat).hand.filter(({ id }) => id !== card.id);
  return effects.flatMap((effect): Slot[] => {
    const { does } = effect;
    if (does === "strike") return [{ does, least: 1, most: 1, among: run.row }];
    if (does !== "repel" && does !== "scrap" && does !== "thaw") return [];
    const among =
      does === "repel"
        ? run.row.filter(({ kind }) => kind !== BEACON)
        : others.filter(({ frost }) => Boolean(frost) === (does === "thaw"));
    return [{ does, least: 0, most: amountOf(effect.amount, run, seat), among }];
  });
}

export const chosenIn = ({ among }: Slot, targets: readonly number[]): number[] =>
  targets.filter((target) => among.some(({ id }) => id === target));

export function fits(slots: readonly Slot[], targets: readonly number[]): boolean {
  const chosen = slots.map((slot) => chosenIn(slot, targets));
  return (
    new Set(chosen.flat()).size === targets.length &&
    slots.every(
      ({ least, most }, index) =>
        at(chosen, index).length >= least && at(chosen, index).length <= most,
    )
  );
}
