/** The numbers that decide a game's course. Its record holds them, so retuning spoils no replay. */
import * as v from "valibot";
import { TUNING, within } from "./tuning.ts";

/** Those that the tuning panel changes in mid-game. */
export const liveSchema = v.object({
  pocketSize: within("pocketSize"),
  capture: within("capture"),
  power: within("power"),
  friction: within("friction"),
});
export const LIVE = v.keyof(liveSchema).options;

const numbersSchema = v.strictObject({
  ...liveSchema.entries,
  missLimit: v.pipe(within("missLimit"), v.integer()),
  standTurns: v.pipe(within("standTurns"), v.integer()),
  breakRails: v.pipe(within("breakRails"), v.integer()),
  stopSpeed: within("stopSpeed"),
  ballBounce: within("ballBounce"),
  cushionBounce: within("cushionBounce"),
  powerCurve: within("powerCurve"),
  ballSize: within("ballSize"),
  spin: within("spin"),
  spinFade: within("spinFade"),
  sideGrip: within("sideGrip"),
  easyError: within("easyError"),
  normalError: within("normalError"),
  hardError: within("hardError"),
});
export type Feel = v.InferOutput<typeof numbersSchema>;
const NAMES = v.keyof(numbersSchema).options;

/** What a record that holds no numbers was played with. Retuning leaves these alone. */
export const FIRST_FEEL: Feel = {
  pocketSize: 1.45,
  capture: 2,
  power: 8500,
  friction: 1.05,
  missLimit: 3,
  standTurns: 3,
  breakRails: 4,
  stopSpeed: 35,
  ballBounce: 0.94,
  cushionBounce: 0.82,
  powerCurve: 0.6,
  ballSize: 80,
  spin: 1.25,
  spinFade: 3000,
  sideGrip: 0.45,
  easyError: 0.9,
  normalError: 0.6,
  hardError: 0.01,
};

export const feelSchema = v.optional(numbersSchema, FIRST_FEEL);

/** What new games are dealt with. */
export const USUAL_FEEL: Feel = {
  ...FIRST_FEEL,
  ...Object.fromEntries(NAMES.map((name) => [name, TUNING[name].value])),
};

export const isSameFeel = (a: Feel, b: Feel): boolean => NAMES.every((name) => a[name] === b[name]);

export const feelOf = ({ feel }: { feel: Feel | null }): Feel => feel ?? FIRST_FEEL;
