/** The requests by which a device keeps its person's Player, and their answers. */
import * as v from "valibot";
import { Count, Secret } from "./fields.ts";
import { LIMITS } from "./limits.ts";

const ValueName = v.pipe(v.string(), v.regex(/^[\w.-]{1,64}$/));

const byName = <Value>(value: v.GenericSchema<Value>) =>
  v.optional(v.pipe(v.record(ValueName, value), v.maxEntries(LIMITS.playerValues)), {});

export const Keyed = v.object({ key: Secret });

export const Sync = v.object({
  key: Secret,
  /** The revision of each value that the device last agreed on. */
  known: byName(Count),
  /** What the device has changed since, as text that only devices read. */
  changed: byName(v.string()),
  /** The `heard` of the last answer. */
  heard: v.optional(Count, 0),
  /** Begins again after "Forget me". */
  afresh: v.optional(v.boolean(), false),
});
export type Sync = v.InferOutput<typeof Sync>;

/** What a finished game at a table was to one person. */
export interface ToldResult {
  /** The address of its replay. */
  path: string;
  game: string;
  at: number;
  won: boolean;
  score: number | null;
}

export interface Synced {
  state: "kept";
  /** Of every value that is kept. */
  revisions: Record<string, number>;
  /** Those that another device has changed. A change to one of these was not taken. */
  values: Record<string, string>;
  /** What tables have reported since `heard`. */
  results: ToldResult[];
  heard: number;
}

/** A key that has been joined to another leads to it. One that has been revoked leads nowhere. */
export type SyncAnswer =
  Synced | { state: "forgotten" | "revoked" } | { state: "moved"; key: string };

/** A one-use link's fragment: the person, a dot and a token. */
export const DEVICE_LINK = /([\da-f]{32})\.([\w-]{22})/;

export const LinkRequest = v.object({
  link: v.pipe(v.string(), v.maxLength(64)),
  /** Only asks whose it is, and leaves it unused. */
  look: v.optional(v.boolean(), false),
});

const Tables = v.optional(
  v.pipe(v.array(v.pipe(v.string(), v.maxLength(20))), v.maxLength(LIMITS.playerTables)),
  [],
);

export const Unite = v.object({
  key: Secret,
  former: Secret,
  tables: Tables,
  /** Ends the former key, for its recovery words and for every device that holds it. */
  revoke: v.optional(v.boolean(), false),
});
export const Forget = v.object({ key: Secret, tables: Tables });
