/** The data folder: one process has it at a time, and leaves it tidy. */
import {
  accessSync,
  constants,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { foldLog } from "./database.ts";
import { LockedError, lock } from "./lock.ts";
import { databasesIn, OBJECTS, repair, STORES } from "./repair.ts";

/** Long enough for a server that was just killed to let go. */
const LOCK_WAIT_MS = 3000;
/** A backup that is being unpacked and checked. */
const UNPACKING = "restore-unchecked";
/** Once it has this name the restore has happened, and whoever next has the folder finishes it. */
const RESTORED = "restore-checked";

/** The time, as it can stand in a file's name. */
export const timestamp = (): string => new Date().toISOString().slice(0, 19).replaceAll(":", "-");

/** Returns the folder to which the objects that were there have moved, if there were any. */
function finishRestore(data: string): string | undefined {
  rmSync(join(data, UNPACKING), { recursive: true, force: true });
  if (!existsSync(join(data, RESTORED))) return undefined;
  const objects = join(data, OBJECTS);
  let replaced: string | undefined;
  if (existsSync(objects)) {
    replaced = mkdtempSync(join(data, `before-restore-${timestamp()}-`));
    renameSync(objects, join(replaced, OBJECTS));
  }
  renameSync(join(data, RESTORED), objects);
  return replaced;
}

async function claim(data: string): Promise<Disposable> {
  try {
    mkdirSync(data, { recursive: true, mode: 0o700 });
    for (const path of [".", ...globSync(`${STORES}{,/**}`, { cwd: data })])
      accessSync(join(data, path), constants.R_OK | constants.W_OK);
    // It holds nothing, so emptying it mends any damage and leaves another's lock as it is.
    writeFileSync(join(data, "lock"), "");
    const held = await lock(join(data, "lock"), LOCK_WAIT_MS);
    finishRestore(data);
    return held;
  } catch (error) {
    throw new Error(
      error instanceof LockedError
        ? `Another Tableside is using ${data}. Stop it, or choose another folder with --data.`
        : `Tables cannot be kept in ${data} (${Object(error).message}). Make it writable, or choose another folder with --data.`,
    );
  }
}

function tidy(data: string): void {
  for (const path of databasesIn(data)) {
    try {
      foldLog(join(data, path));
    } catch (error) {
      console.error(`${join(data, path)} keeps its -wal file (${Object(error).message}).`);
    }
  }
}

/** Takes a folder for a server, and says what was wrong in it. It is given up at exit, if not before. */
export async function openDataFolder(data: string): Promise<Disposable> {
  const held = await claim(data);
  const { rebuilt, damaged } = repair(data);
  for (const path of rebuilt) console.error(`${join(data, path)} was damaged, and is rebuilt.`);
  for (const path of damaged)
    console.error(
      `${join(data, path)} is damaged, and cannot be rebuilt. Replace it from a backup, or delete it. The rest is served.`,
    );
  function close(): void {
    process.off("exit", close);
    tidy(data);
    held[Symbol.dispose]();
  }
  process.on("exit", close);
  return { [Symbol.dispose]: close };
}

/**
 * Replaces every object with those that `unpack` writes into the empty data folder that it is
 * given. If that throws, nothing changes. Returns where the objects that were replaced are kept.
 */
export async function replaceObjects(
  data: string,
  unpack: (folder: string) => void,
): Promise<string | undefined> {
  using _held = await claim(data);
  const folder = join(data, UNPACKING);
  try {
    mkdirSync(join(folder, OBJECTS), { recursive: true });
    unpack(folder);
    renameSync(join(folder, OBJECTS), join(data, RESTORED));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return finishRestore(data);
}
