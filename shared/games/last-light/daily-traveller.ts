/** Apart from `daily.ts`, so that the rules bring no hashing to the page. */
import { at } from "#shared/lists.ts";
import { TRAVELLER_IDS, type TravellerId } from "./content/index.ts";

/** Fixed, so that new content would not change what a date has. */
const TRAVELLERS = 5;

/** By the day of the month. */
export const dailyTraveller = (daily: string): TravellerId =>
  at(TRAVELLER_IDS, Number(daily.slice(-2)) % TRAVELLERS);
