/** Checks every database in a data folder that is not being served, and rebuilds what it can. */
import { globSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { examine, removeDatabase } from "./database.ts";

/** Holds a folder for each class of Durable Object, with a file for each object. */
export const OBJECTS = "do";
/** With Miniflare's own objects, which hold nothing that lasts. */
export const STORES = `{${OBJECTS},cache,ratelimit}`;
/** In each class's folder, the list of the alarms that are to ring. */
const SCHEDULE = "metadata.sqlite";
/** Tables list themselves again, and counts of requests last a day at most. */
const REBUILDABLE = /^(cache|ratelimit|do.tableside-(Lobby|Allowance))[/\\]/;

/** Paths within the data folder. */
export interface Repairs {
  rebuilt: string[];
  /** These are left as they were found. */
  damaged: string[];
}

/** Only our own: the folder may hold other things too. */
export const databasesIn = (data: string, stores = STORES): string[] =>
  globSync(`${stores}/{tableside,miniflare}-*/*.sqlite`, { cwd: data }).sort();

/**
 * Each object's file knows its alarm, but only one that is also in the schedule rings. Without
 * this, a lost or older schedule would leave bots and clocks waiting for ever.
 */
function schedule(folder: string, alarms: [id: string, at: bigint][]): void {
  using database = new DatabaseSync(join(folder, SCHEDULE));
  database.exec(`
    BEGIN;
    CREATE TABLE IF NOT EXISTS _cf_ALARM (
      actor_id TEXT PRIMARY KEY, scheduled_time INTEGER, actor_name TEXT
    ) WITHOUT ROWID`);
  const put = database.prepare(`
    INSERT INTO _cf_ALARM (actor_id, scheduled_time) VALUES (?, ?)
    ON CONFLICT DO UPDATE SET scheduled_time = excluded.scheduled_time`);
  for (const [id, at] of alarms) put.run(id, at);
  database.exec("COMMIT");
}

export function repair(data: string): Repairs {
  const repairs: Repairs = { rebuilt: [], damaged: [] };
  for (const [folder, paths] of Map.groupBy(databasesIn(data), dirname)) {
    const alarms: [string, bigint][] = [];
    for (const path of paths) {
      const file = join(data, path);
      const finding = examine(file);
      if (finding.state === "sound") {
        if (finding.alarm !== null) alarms.push([basename(path, ".sqlite"), finding.alarm]);
      } else if (finding.state === "blank") removeDatabase(file);
      else if (REBUILDABLE.test(path) || basename(path) === SCHEDULE) {
        removeDatabase(file);
        repairs.rebuilt.push(path);
      } else repairs.damaged.push(path);
    }
    if (alarms.length > 0) schedule(join(data, folder), alarms);
  }
  return repairs;
}

/** Such as "Lobby: 1, Table: 12": how many objects of each class these files are. */
export function countObjects(paths: string[]): string {
  const objects = paths.filter((path) => basename(path) !== SCHEDULE);
  const classes = Map.groupBy(objects, (path) => basename(dirname(path)).replace(/^.*-/, ""));
  return [...classes].map(([name, { length }]) => `${name}: ${length}`).join(", ") || "no tables";
}
