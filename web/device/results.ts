/** This device's finished games, for its owner's statistics, and the tables that may owe it more. */

import * as v from "valibot";
import { range } from "#shared/lists.ts";
import { Count } from "#shared/protocol/fields.ts";
import { isSame } from "#shared/same.ts";
import { onlineOnly, stored } from "./storage.ts";
import { pathOf } from "./visits.ts";

const KEPT = 5000;
/** All the results are half a megabyte, and a game changes at most two of these. */
const PIECES = 16;
const TABLES_KEPT = 100;

const OwnResult = v.object({
  /** The address of its replay. */
  path: v.pipe(v.string(), v.regex(/^\/(t|local)\/[\w-]+\/replay\/\d+$/)),
  game: v.string(),
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  won: v.boolean(),
  /** Null for a game that was not played out. */
  score: v.nullable(v.pipe(v.number(), v.finite())),
});
export type OwnResult = v.InferOutput<typeof OwnResult>;

const merge = (own: OwnResult[], more: OwnResult[]): OwnResult[] =>
  [...new Map([...more, ...own].map((result) => [result.path, result])).values()]
    .sort((a, b) => a.at - b.at)
    .slice(-KEPT);

const pieces = range(PIECES).map((piece) => {
  const holds = ({ at }: OwnResult): boolean => Math.floor(at) % PIECES === piece;
  return {
    part: (all: OwnResult[]) => all.filter(holds),
    rejoin: (own: OwnResult[], part: OwnResult[]) =>
      merge(
        part,
        own.filter((result) => !holds(result)),
      ),
  };
});

/** Oldest first. */
export const results = stored("results", v.array(OwnResult), [], { merge, pieces });

export const replayPath = (table: Parameters<typeof pathOf>[0], gameNumber: number): string =>
  `${pathOf(table)}/replay/${gameNumber}`;

/** A game is counted once: a later word on it replaces the earlier. */
export function noteResult(result: OwnResult): void {
  results.value = merge([result], results.peek());
}

/** Adds those that the device lacks. */
export function addResults(more: OwnResult[]): void {
  if (more.length > 0) results.value = merge(results.peek(), more);
}

export function forgetResult(path: string): void {
  results.value = results.peek().filter((result) => result.path !== path);
}

const Membership = v.object({
  id: v.string(),
  local: v.boolean(),
  /** The id under which the table's records name this device's owner. */
  member: v.string(),
  /** The number of the last game whose result has been taken. */
  counted: Count,
  /** The number of the last game that this device saw begun. */
  begun: Count,
});
export type Membership = v.InferOutput<typeof Membership>;

/** The latest to change comes first. */
export const memberships = stored("memberships", v.array(Membership), [], {
  portable: false,
  follows: onlineOnly<Membership>(),
  // Taking a result twice is harmless, so of two places the one that is further behind is kept.
  merge(own, more) {
    const places = new Map<string, Membership>();
    for (const place of [...own, ...more]) {
      const label = `${place.id}/${place.member}`;
      const other = places.get(label) ?? place;
      const [counted, begun] = [
        Math.min(place.counted, other.counted),
        Math.max(place.begun, other.begun),
      ];
      places.set(label, { ...place, counted, begun });
    }
    return [...places.values()].slice(0, TABLES_KEPT);
  },
});

/** Changes what is known of one place at one table. Null forgets it. */
export function updateMembership(
  { id, member }: Pick<Membership, "id" | "member">,
  change: (known: Membership | undefined) => Membership | null,
): void {
  const all = memberships.peek();
  const known = all.find((each) => each.id === id && each.member === member);
  const next = change(known);
  if (isSame(next, known)) return;
  const others = all.filter((each) => each !== known);
  memberships.value = next ? [next, ...others].slice(0, TABLES_KEPT) : others;
}

/** Whether a game was begun there whose result has not been taken. */
export const isOwed = ({ begun, counted }: Membership): boolean => begun > counted;
