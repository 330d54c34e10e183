/** Reads a record from a file or an answer. */
import * as v from "valibot";
import { Count, describeIssue, Name, Word } from "../protocol/fields.ts";
import { ENDINGS } from "../protocol/frames.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type GameRecord, migrateRecord, RECORD_FORMAT } from "../table/record.ts";
import { type Checked, flaw } from "./flaws.ts";

const Hash = v.pipe(v.string(), v.toLowerCase(), v.regex(/^[0-9a-f]{64}$/));

/** It takes every format so far, since a migration must be given only what has been checked. */
const Schema: v.GenericSchema<unknown, GameRecord> = v.object({
  format: v.pipe(Count, v.minValue(1)),
  game: v.pipe(Word, v.regex(/^[a-z0-9-]+$/)),
  rulesVersion: v.pipe(Count, v.minValue(1)),
  tuning: v.optional(v.unknown()),
  seats: v.array(
    v.object({ name: v.nullable(Name), bot: v.nullable(Word), member: v.optional(Word) }),
  ),
  left: v.optional(v.array(v.object({ seat: Count, name: Name, member: Word }))),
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

/** Takes the text as an editor may have saved it: indented, with CRLF or a byte order mark. */
export function parseRecord(text: string): Checked<{ record: GameRecord }> {
  if (text.length > LIMITS.recordFileBytes) return flaw("too-large");
  const trimmed = text.trim();
  let json: unknown;
  try {
    json = JSON.parse(trimmed);
  } catch {
    if (trimmed === "") return flaw("empty");
    return flaw(trimmed.startsWith("{") ? "truncated" : "not-json");
  }
  if (v.is(Newer, json)) return flaw("newer-format");
  const parsed = v.safeParse(Schema, json, { abortEarly: true });
  return parsed.success
    ? { ok: true, record: migrateRecord(parsed.output) }
    : flaw("malformed", describeIssue(parsed.issues[0]));
}
