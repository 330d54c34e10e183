import { DEFAULTS, type HouseRules, type Options } from "#shared/games/golf/options.ts";
import type { Preset } from "#web/table/game.ts";
import type { Golf } from "../types.ts";

const PRESETS = [
  ["classic", { holes: 9 }],
  ["quick", { holes: 3 }],
  ["clubhouse", { jokers: "standard", knockEarly: true, knockPenalty: true, fourOfAKind: true }],
  [
    "wild",
    {
      jokers: "eagleEye",
      flipAsAction: true,
      superKings: true,
      tenPenny: true,
      oneEyedJacks: true,
      wolfpack: true,
      fourOfAKind: true,
      blackjack: true,
      underdogBonus: true,
    },
  ],
] as const satisfies [string, HouseRules][];

/** A preset sets every house rule. The length, decks and backs stay, unless its help names them. */
export const presets = ({ holes, decks, backs }: Options, text: Golf["text"]): Preset<Options>[] =>
  PRESETS.map(([key, rules]) => ({
    ...text.options.presets[key],
    options: { ...DEFAULTS, holes, decks, backs, ...rules },
  }));
