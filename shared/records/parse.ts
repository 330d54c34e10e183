/** Reads a record from a file or an answer. */
import * as v from "valibot";
import { AVATARS } from "#shared/protocol/avatars.ts";
import { Count, placeOf, StoredName, Word } from "#shared/protocol/fields.ts";
import { ENDINGS } from "#shared/protocol/frames.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { type GameRecord, migrateRecord, RECORD_FORMAT } from "#shared/table/record.ts";
import { type Checked, flaw } from "./flaws.ts";
import { parseJsonFile } from "./json-file.ts";

const Hash = v.pipe(v.string(), v.toLowerCase(), v.regex(/^[0-9a-f]{64}$/));

/** It takes every format so far, since a migration must be given only what has been checked. */
const Schema: v.GenericSchema<unknown, GameRecord> = v.object({
  format: v.pipe(Count, v.minValue(1)),
  game: v.pipe(Word, v.regex(/^[a-z0-9-]+$/)),
  rulesVersion: v.pipe(Count, v.minValue(1)),
  tuning: v.optional(v.unknown()),
  seats: v.array(
    v.object({
      name: v.nullable(StoredName),
      bot: v.nullable(Word),
      member: v.optional(Word),
      // A later release may have more avatars, and its records must still verify here.
      avatar: v.fallback(v.optional(v.picklist(AVATARS)), undefined),
    }),
  ),
  left: v.optional(v.array(v.object({ seat: Count, name: StoredName, member: Word }))),
  options: v.unknown(),
  commitment: Hash,
  secret: Hash,
  contributions: v.array(v.object({ seat: Count, bytes: v.string() })),
  keyHash: Hash,
  startedAt: v.pipe(Count, v.maxValue(8.64e15)),
  moves: v.pipe(
    v.array(v.object({ seat: Count, move: v.unknown() })),
    v.maxLength(LIMITS.recordMoves),
  ),
  outcome: v.object({ winners: v.array(Count), scores: v.array(v.number()) }),
  ending: v.picklist(ENDINGS),
  conceded: v.array(Count),
});

const Newer = v.object({ format: v.pipe(v.number(), v.gtValue(RECORD_FORMAT)) });

export function parseRecord(file: Uint8Array | string): Checked<{ record: GameRecord }> {
  const read = parseJsonFile(file);
  if (!read.ok) return flaw(read.error.code);
  const { json, kind } = read;
  if (kind === "export") return flaw("is-export");
  if (v.is(Newer, json)) return flaw("newer-format");
  if (kind === "other") return flaw("not-record");
  const parsed = v.safeParse(Schema, json, { abortEarly: true });
  return parsed.success
    ? { ok: true, record: migrateRecord(parsed.output) }
    : flaw("malformed", placeOf(parsed.issues[0]));
}
