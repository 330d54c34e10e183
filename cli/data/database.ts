/** One of the SQLite files that workerd keeps: checking it, tidying it and copying it. */
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { pathToFileURL } from "node:url";

/** SQLite's codes for a file that it cannot make sense of: ERROR, CORRUPT and NOTADB. */
const DAMAGE_CODES = [1, 11, 26];
/** Long enough for a workerd that was just killed to let go. */
const LOCK_WAIT_MS = 3000;
const LOG_HEADER_BYTES = 32;
const COPY_TRIES = 100;
/** A file that a server is just making is empty, which in an older one is damage. */
const NEW_FILE_MS = 2000;

export type Finding =
  | { state: "damaged" | "blank" }
  /** `alarm` is in nanoseconds since 1970. */
  | { state: "sound"; alarm: bigint | null };

export const isDamage = (error: unknown): boolean =>
  DAMAGE_CODES.includes(Object(error).errcode & 0xff);

/** Folds the write-ahead log into the file, so that the file alone is the database. */
export function foldLog(file: string): void {
  if (existsSync(`${file}-wal`)) {
    using database = new DatabaseSync(file, { timeout: LOCK_WAIT_MS });
    database.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA wal_checkpoint(TRUNCATE)");
  }
  rmSync(`${file}-shm`, { force: true });
}

export function removeDatabase(file: string): void {
  for (const suffix of ["-wal", "-shm", ""]) rmSync(file + suffix, { force: true });
}

/** Reads the whole of a file that no server is using, after folding in its log. */
export function examine(file: string): Finding {
  // SQLite would take it for a new database, and throw its log away.
  if (statSync(file).size === 0) return { state: "damaged" };
  try {
    foldLog(file);
    // Opened as immutable, it gets no new log and takes no lock.
    using database = new DatabaseSync(`${pathToFileURL(file)}?immutable=1`, {
      readOnly: true,
      readBigInts: true,
    });
    const first = (query: string): unknown => Object.values(database.prepare(query).get() ?? {})[0];
    if (first("PRAGMA integrity_check(1)") !== "ok") return { state: "damaged" };
    if (!first("SELECT 1 FROM sqlite_schema")) return { state: "blank" };
    const alarm =
      first("SELECT 1 FROM sqlite_schema WHERE name = '_cf_METADATA'") &&
      first("SELECT value FROM _cf_METADATA WHERE key = 1");
    return { state: "sound", alarm: typeof alarm === "bigint" ? alarm : null };
  } catch (error) {
    if (isDamage(error)) return { state: "damaged" };
    throw new Error(`${file} cannot be read (${Object(error).message}).`);
  }
}

/** A server may delete a file at any moment: a log when its object sleeps, or an object's own. */
function readIfThere(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    if (Object(error).code === "ENOENT") return Buffer.alloc(0);
    throw error;
  }
}

/** The log's header has a new salt each time that it starts again. With no log, the file's age tells. */
const generationOf = (file: string): string =>
  readIfThere(`${file}-wal`).toString("hex", 0, LOG_HEADER_BYTES) ||
  String(statSync(file, { bigint: true, throwIfNoEntry: false })?.mtimeNs);

const isNewOrGone = (file: string): boolean =>
  Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) < NEW_FILE_MS;

/**
 * Copies a database that may be in use, as it stood after one of its commits.
 *
 * SQLite's own backup would take locks that workerd does not wait for, and write beside the source.
 * So this reads the file and then its log. Whatever a checkpoint wrote to the file meanwhile is in
 * that log too, unless the log has started again, in which case so does the copy.
 */
export function copyDatabase(file: string, copy: string): void {
  for (let tries = 0; tries < COPY_TRIES; tries++) {
    const generation = generationOf(file);
    const [pages, log] = [readIfThere(file), readIfThere(`${file}-wal`)];
    if (generationOf(file) !== generation) continue;
    if (pages.length === 0 && isNewOrGone(file)) return;
    writeFileSync(copy, pages);
    if (log.length > 0) writeFileSync(`${copy}-wal`, log);
    return;
  }
  throw new Error(`${file} changes too fast to be copied.`);
}
