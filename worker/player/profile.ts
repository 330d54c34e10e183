/** What is kept of a person, and how a device or a table changes it. */
import { sum } from "#shared/lists.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import type { Sync, Synced, ToldResult } from "#shared/protocol/player.ts";
import { isSame } from "#shared/same.ts";
import type { Push, VapidKeys } from "./push.ts";

export interface Profile {
  /** Rises with each change. It is a time, so that it still does after a backup is restored. */
  revision: number;
  /** The devices' stored values. Only devices read them, and only devices merge them. */
  values: Map<string, { revision: number; text: string }>;
  /** The newest that tables have reported. */
  results: { revision: number; result: ToldResult }[];
  /** The hash of an unused link's token, and the key sealed with that token. */
  link?: { token: string; sealed: string; expires: number };
  /** Made when a device first asks for alerts. */
  vapid?: VapidKeys;
  /** The devices that get alerts, the newest last. */
  pushes?: Push[];
}

export const NO_PROFILE: Profile = { revision: 0, values: new Map(), results: [] };

const nextRevision = ({ revision }: Profile, now: number): number => Math.max(now, revision + 1);

export const sizeOf = ({ values }: Profile): number =>
  sum([...values].map(([name, { text }]) => name.length + text.length));

export const isTooLarge = (profile: Profile): boolean =>
  profile.values.size > LIMITS.playerValues || sizeOf(profile) > LIMITS.playerSize;

type Changes = Pick<Sync, "known" | "changed" | "heard">;

/** Takes each change that was made to the newest revision. With none, `profile` is the one given. */
export function withChanges(
  before: Profile,
  asked: Changes,
  now: number,
): { profile: Profile; answer: Synced } {
  const known = new Map(Object.entries(asked.known));
  const changed = new Map(Object.entries(asked.changed));
  const missed = new Map(
    [...before.values]
      .filter(
        ([name, kept]) => kept.revision !== known.get(name) && kept.text !== changed.get(name),
      )
      .map(([name, { text }]) => [name, text]),
  );
  const revision = nextRevision(before, now);
  const taken = [...changed]
    .filter(([name, text]) => !missed.has(name) && before.values.get(name)?.text !== text)
    .map(([name, text]) => [name, { revision, text }] as const);
  const values = new Map([...before.values, ...taken]);
  const profile = taken.length > 0 ? { ...before, revision, values } : before;
  const unheard = before.results.filter((told) => told.revision > asked.heard);
  const answer: Synced = {
    state: "kept",
    revisions: Object.fromEntries([...values].map(([name, kept]) => [name, kept.revision])),
    values: Object.fromEntries(missed),
    results: unheard.map(({ result }) => result),
    heard: unheard.at(-1)?.revision ?? asked.heard,
  };
  return { profile, answer };
}

/** A result that is told twice counts once. */
export function withResults(profile: Profile, told: readonly ToldResult[], now: number): Profile {
  const paths = new Set(profile.results.map(({ result }) => result.path));
  const revision = nextRevision(profile, now);
  const fresh = told.filter(({ path }) => !paths.has(path)).map((result) => ({ revision, result }));
  const results = [...profile.results, ...fresh].slice(-LIMITS.playerResults);
  return fresh.length > 0 ? { ...profile, revision, results } : profile;
}

/** Adds or replaces the device at this endpoint, or with null drops it. */
export function withPush(profile: Profile, endpoint: string, push: Push | null): Profile {
  const before = profile.pushes ?? [];
  const known = before.find((each) => each.endpoint === endpoint) ?? null;
  if (isSame(known, push)) return profile;
  const pushes = [...before.filter((each) => each !== known), ...(push ? [push] : [])];
  return { ...profile, pushes: pushes.slice(-LIMITS.playerPushes) };
}
