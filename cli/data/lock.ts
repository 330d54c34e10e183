import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";

const SQLITE_BUSY = 5;

/** A database that is garbage-collected would let go of its lock. */
const held = new Set<DatabaseSync>();

export class LockedError extends Error {}

const isBusy = (error: unknown): boolean =>
  error instanceof Error && "errcode" in error && error.errcode === SQLITE_BUSY;

/**
 * Holds a file against other processes, waiting up to `patience` milliseconds for it. SQLite's
 * lock is the operating system's, so it ends with its process however that dies.
 */
export async function lock(file: string, patience: number): Promise<Disposable> {
  const deadline = Date.now() + patience;
  while (true) {
    const database = new DatabaseSync(file);
    try {
      database.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
      held.add(database);
      return {
        [Symbol.dispose]() {
          held.delete(database);
          database.close();
        },
      };
    } catch (error) {
      database.close();
      if (!isBusy(error)) throw error;
      if (Date.now() > deadline) throw new LockedError(`Another process holds ${file}.`);
    }
    await sleep(50);
  }
}
