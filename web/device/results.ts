/** This device's finished games, for its owner's statistics, and the tables that may owe it more. */
import * as v from "valibot";
import { Count } from "#shared/protocol/fields.ts";
import { stored } from "./storage.ts";
import { pathOf } from "./visits.ts";

const KEPT = 5000;
const TABLES_KEPT = 100;

const Result = v.object({
  /** The address of its replay. */
  path: v.pipe(v.string(), v.regex(/^\/(t|local)\/[\w-]+\/replay\/\d+$/)),
  game: v.string(),
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  won: v.boolean(),
  /** Null for a game that was not played out. */
  score: v.nullable(v.pipe(v.number(), v.finite())),
});
export type OwnResult = v.InferOutput<typeof Result>;

const merge = (own: OwnResult[], more: OwnResult[]): OwnResult[] =>
  [...new Map([...more, ...own].map((result) => [result.path, result])).values()]
    .sort((a, b) => a.at - b.at)
    .slice(-KEPT);

/** Oldest first. */
export const results = stored("results", v.array(Result), [], { merge });

export const replayPath = (table: Parameters<typeof pathOf>[0], gameNumber: number): string =>
  `${pathOf(table)}/replay/${gameNumber}`;

/** A game is counted once: a later word on it replaces the earlier. */
export function noteResult(result: OwnResult): void {
  results.value = merge([result], results.peek());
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
export const memberships = stored("memberships", v.array(Membership), [], { portable: false });

/** Changes what is known of one place at one table. Null forgets it. */
export function updateMembership(
  { id, member }: Pick<Membership, "id" | "member">,
  change: (known: Membership | undefined) => Membership | null,
): void {
  const all = memberships.peek();
  const known = all.find((each) => each.id === id && each.member === member);
  const next = change(known);
  if (JSON.stringify(next) === JSON.stringify(known)) return;
  const others = all.filter((each) => each !== known);
  memberships.value = next ? [next, ...others].slice(0, TABLES_KEPT) : others;
}

/** Whether a game was begun there whose result has not been taken. */
export const isOwed = ({ begun, counted }: Membership): boolean => begun > counted;
