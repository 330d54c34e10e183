/** The run that everyone plays on one day, by the UTC date. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { at } from "#shared/lists.ts";
import { DAY_MS } from "#shared/numbers.ts";
import { WORLD_IDS } from "./content/index.ts";
import type { Options } from "./options.ts";

/** Fixed, so that new content would not change what a date has. */
const WORLDS = 12;

/** `daily` is the date of `now`, as YYYY-MM-DD. */
export function dailyRun(
  now: number,
  daily: string,
): { options: Options & { daily: string }; secret: string } {
  return {
    options: { world: at(WORLD_IDS, Math.floor(now / DAY_MS) % WORLDS), daily },
    secret: bytesToHex(sha256(utf8ToBytes(`last-light ${daily}`))),
  };
}
