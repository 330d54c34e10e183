import * as v from "valibot";
import { off, wholeNumber } from "#shared/games/schemas.ts";
import { at } from "#shared/lists.ts";

export const MAX_HOLES = 18;
export const MAX_DECKS = 3;
export const FLIP_MODES = ["never", "always", "endgame"] as const;
export const JOKER_MODES = ["none", "standard", "luckySwing", "eagleEye"] as const;
export const BACK_COLOURS = ["red", "blue", "green", "gold", "purple", "teal"] as const;

export type BackColour = (typeof BACK_COLOURS)[number];

/** Every deck gets a colour, so that raising `decks` later needs no other change. */
function fillBacks(chosen: BackColour[]): BackColour[] {
  const unused = BACK_COLOURS.filter((colour) => !chosen.includes(colour));
  return [...chosen, ...unused].slice(0, MAX_DECKS);
}

export const optionsSchema = v.strictObject({
  holes: v.optional(wholeNumber(1, MAX_HOLES), 9),
  decks: v.optional(wholeNumber(1, MAX_DECKS), 1),
  initialFlips: v.optional(wholeNumber(0, 2), 2),
  flipMode: v.optional(v.picklist(FLIP_MODES), "never"),
  jokers: v.optional(v.picklist(JOKER_MODES), "none"),
  flipAsAction: off,
  knockEarly: off,
  superKings: off,
  tenPenny: off,
  oneEyedJacks: off,
  negativePairsKeepValue: off,
  wolfpack: off,
  fourOfAKind: off,
  blackjack: off,
  knockPenalty: off,
  knockBonus: off,
  underdogBonus: off,
  tiedShame: off,
  backs: v.optional(
    v.pipe(v.array(v.picklist(BACK_COLOURS)), v.maxLength(MAX_DECKS), v.transform(fillBacks)),
    [],
  ),
});

export type Options = v.InferOutput<typeof optionsSchema>;

/** The options that differ from the defaults. States and views carry only these, to stay small. */
export type HouseRules = Readonly<Partial<Options>>;

export const DEFAULTS: Readonly<Options> = v.parse(optionsSchema, {});

export function houseRules(options: Options): HouseRules {
  const defaults: Record<string, unknown> = DEFAULTS;
  return Object.fromEntries(
    Object.entries(options).filter(([name, value]) => String(value) !== String(defaults[name])),
  );
}

export const withDefaults = (rules: HouseRules): Options => ({ ...DEFAULTS, ...rules });

/** The colour of a face-down card's back. */
export const backColour = (back: number, rules: HouseRules): BackColour =>
  at(rules.backs ?? DEFAULTS.backs, back);

const SEATS_FOR_TWO_DECKS = 4;

/** Only the fourth arrival adds a deck, so a host who changes it back is not overruled. */
export const optionsFor = (options: Options, seats: number): Options =>
  seats === SEATS_FOR_TWO_DECKS && options.decks === 1 ? { ...options, decks: 2 } : options;
