/** What can be read off the table, by the rules, the bots and the screen alike. */

import type { Seat } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import type { Amount, Effect } from "./content/effects.ts";
import { BEACON, hasKeyword, needOf } from "./content/index.ts";
import type { Contents, HandCard, Hazard, Run, View } from "./types.ts";

export type Seen = Run<unknown>;

export const facedBy = ({ kind, faces = 0 }: Hazard): Seat | null =>
  kind === BEACON ? null : faces;

export const isTiny = ({ kind }: Hazard): boolean => hasKeyword(kind, "tiny");

export const facing = ({ row }: Seen, seat: Seat): Hazard[] =>
  row.filter((hazard) => facedBy(hazard) === seat);

export const crowdOf = (run: Seen, seat: Seat): number =>
  facing(run, seat).filter((hazard) => !isTiny(hazard)).length;

export const needIn = ({ options, players }: Seen, kind: string): number =>
  needOf(kind, options.world, players.length);

export function amountOf({ base, count, per = 1 }: Amount, run: Seen, seat: Seat): number {
  if (!count) return base;
  const { hand } = at(run.players, seat);
  const counted =
    count === "tiny"
      ? facing(run, seat).filter(isTiny)
      : hand.filter(({ frost, kind }) => (count === "frozen" ? frost : kind === "debt"));
  return base + Math.floor(counted.length / per);
}

export const bonusOf = (
  { bonus }: Extract<Effect, { does: "strike" | "sweep" }>,
  kind: string,
): number => (bonus && hasKeyword(kind, bonus.keyword) ? bonus.extra : 0);

export const sizeOf = (contents: Contents): number =>
  Object.values(contents).reduce((size, count) => size + count, 0);

/** A win is worth 100, and more for what is left. A loss is worth the turns completed. */
export const scoreOf = ({ ending, health, light, turn }: Seen): number =>
  ending === "won" ? 100 + 5 * health + light : Math.max(0, ending === "light" ? turn : turn - 1);

/** A watcher looks on from the first seat. */
export const seatOf = ({ seat }: View): Seat => seat ?? 0;

export const handOf = (view: View): HandCard[] => at(view.players, seatOf(view)).hand;
