/** The tables at which this device is a member. */
import * as v from "valibot";
import { Secret } from "#shared/protocol/fields.ts";
import { isSame } from "#shared/same.ts";
import { onlineOnly, stored } from "./storage.ts";

const Visit = v.object({
  id: v.string(),
  local: v.boolean(),
  game: v.string(),
  /** Null on the bench. */
  seat: v.nullable(v.number()),
  phase: v.picklist(["waiting", "playing", "finished"]),
  due: v.boolean(),
});
export type Visit = v.InferOutput<typeof Visit>;

const VISITS_KEPT = 40;

/** Newest first. */
export const visits = stored("visits", v.array(Visit), [], {
  portable: false,
  // Whose turn it is changes with every move, and the table is asked for that.
  follows: onlineOnly<Visit>((visit) => ({ ...visit, due: false })),
  merge: (own, more) => [...own, ...more.filter(({ id }) => own.every((each) => each.id !== id))],
});

export const pathOf = ({ id, local }: Pick<Visit, "id" | "local">): string =>
  `/${local ? "local" : "t"}/${id}`;

/** The link to share. */
export const tableUrl = (id: string): string => location.origin + pathOf({ id, local: false });

export function forgetVisit(id: string): void {
  visits.value = visits.peek().filter((visit) => visit.id !== id);
}

/** Those that newer tables have pushed out. A game in play never is. */
export const outdatedVisits = (): Visit[] =>
  visits
    .peek()
    .filter(({ phase }) => phase !== "playing")
    .slice(VISITS_KEPT);

export function noteVisit(visit: Visit): void {
  if (isSame(visits.peek()[0], visit)) return;
  visits.value = [visit, ...visits.peek().filter(({ id }) => id !== visit.id)];
}

/** For each table that this tab has been at: the key of its own that it sits with, or null for the device's. */
export const tabKeys = stored(
  "tabKeys",
  v.record(v.string(), v.nullable(Secret)),
  {},
  { area: "sessionStorage", portable: false },
);
