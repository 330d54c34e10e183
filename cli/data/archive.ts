/**
 * A backup file. It is an SQLite Archive (https://sqlite.org/sqlar.html) of the objects' databases,
 * so the `sqlite3` tool can unpack it too. Each is compressed with zlib, which checks its bytes.
 */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { deflateSync, inflateSync } from "node:zlib";
import * as v from "valibot";
import { isDamage } from "./database.ts";

/** "Tbls", in the place that SQLite keeps for saying whose file it is. */
const APPLICATION_ID = 0x54626c73;
const FORMAT = 1;
const PRIVATE_FILE = 0o100600;

const Entry = v.object({
  name: v.pipe(v.string(), v.regex(/^do\/[\w-]+\/\w+\.sqlite$/)),
  /** Far above the largest table, so that a false size cannot take all memory. */
  sz: v.pipe(v.number(), v.minValue(1), v.maxValue(2 ** 30)),
  data: v.instance(Uint8Array),
});

export function writeArchive(file: string, folder: string, paths: string[]): void {
  writeFileSync(file, "", { mode: 0o600 });
  using archive = new DatabaseSync(file);
  archive.exec(`
    BEGIN;
    PRAGMA application_id = ${APPLICATION_ID};
    PRAGMA user_version = ${FORMAT};
    CREATE TABLE sqlar (name TEXT PRIMARY KEY, mode INT, mtime INT, sz INT, data BLOB)`);
  const add = archive.prepare("INSERT INTO sqlar VALUES (?, ?, unixepoch(), ?, ?)");
  for (const path of paths) {
    const bytes = readFileSync(join(folder, path));
    add.run(path.replaceAll(sep, "/"), PRIVATE_FILE, bytes.length, deflateSync(bytes));
  }
  archive.exec("COMMIT");
}

/** Unpacks into a folder, or throws the reason why the file is no whole backup. */
export function readArchive(file: string, folder: string): void {
  const damaged = new Error(`${file} is damaged, cut short, or not a Tableside backup.`);
  try {
    using archive = new DatabaseSync(file, { readOnly: true });
    const pragma = (name: string): unknown => archive.prepare(`PRAGMA ${name}`).get()?.[name];
    if (pragma("application_id") !== APPLICATION_ID || pragma("integrity_check") !== "ok")
      throw damaged;
    if (pragma("user_version") !== FORMAT)
      throw new Error(`${file} was made by a newer Tableside. Upgrade this one first.`);
    for (const row of archive.prepare("SELECT name, sz, data FROM sqlar").iterate()) {
      const { name, sz, data } = v.parse(Entry, row);
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), inflateSync(data, { maxOutputLength: sz }));
    }
  } catch (error) {
    const badBytes = /^(Z_|ERR_BUFFER_TOO_LARGE)/.test(Object(error).code);
    throw badBytes || isDamage(error) || v.isValiError(error) ? damaged : error;
  }
}
