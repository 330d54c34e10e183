/** What an option of a card needs named, and what may be named. */

import type { Seat } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import type { Effect } from "./content/effects.ts";
import { isBeacon } from "./content/index.ts";
import { amountOf, facedBy, type Seen } from "./counts.ts";
import { passive } from "./lasting.ts";
import type { HandCard, Hazard } from "./types.ts";

export interface Slot {
  does: "strike" | "repel" | "scrap" | "thaw";
  least: number;
  most: number;
  among: readonly (HandCard | Hazard)[];
}

/** In single file, only the Beacon and the first hazard that faces each seat. */
const inReach = (run: Seen, seat: Seat): Hazard[] =>
  passive(run, seat, "file")
    ? run.row.filter(
        (hazard) => run.row.find((each) => facedBy(each) === facedBy(hazard)) === hazard,
      )
    : run.row;

export function slotsOf(run: Seen, seat: Seat, card: HandCard, effects: readonly Effect[]): Slot[] {
  const slots: Slot[] = [];
  for (const effect of effects) {
    const { does } = effect;
    if (does === "strike") slots.push({ does, least: 1, most: 1, among: inReach(run, seat) });
    if (does !== "repel" && does !== "scrap" && does !== "thaw") continue;
    const among =
      does === "repel"
        ? run.row.filter(({ kind, prize }) => !isBeacon(kind) && !prize)
        : at(run.players, seat).hand.filter(
            ({ id, frost }) => id !== card.id && Boolean(frost) === (does === "thaw"),
          );
    slots.push({ does, least: 0, most: amountOf(effect.amount, run, seat), among });
  }
  return slots;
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
