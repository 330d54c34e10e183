/** The run that everyone plays on one day, by the UTC date. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { at } from "#shared/lists.ts";
import { WORLD_IDS } from "./content/index.ts";
import type { Options } from "./options.ts";

const DAY_MS = 86_400_000;
/** Fixed, so that a fifth world would not change which one a date has. */
const ROTATION = 4;

/** `daily` is the date of `now`, as YYYY-MM-DD. */
export function dailyRun(
  now: number,
  daily: string,
): { options: Required<Options>; secret: string } {
  return {
    options: { world: at(WORLD_IDS, Math.floor(now / DAY_MS) % ROTATION), daily },
    secret: bytesToHex(sha256(utf8ToBytes(`last-light ${daily}`))),
  };
}
