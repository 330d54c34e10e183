import { DEFAULTS, type HouseRules } from "../../../../shared/games/golf/options.ts";
import { Toggle } from "../../../ui/Toggle.tsx";
import type { GameSetup } from "../../game.ts";
import { activeRules } from "../house-rules.ts";
import { portraits } from "../portraits/index.ts";
import { pairMarks } from "../preferences.ts";
import type { Golf } from "../types.ts";
import { OptionsForm } from "./OptionsForm.tsx";

const PRESETS = [
  ["classic", {}],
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

const setup: GameSetup<Golf> = {
  // The decks suit the number of players and the backs are a matter of taste, so both stay.
  presets: ({ decks, backs }, text) =>
    PRESETS.map(([key, rules]) => ({
      ...text.options.presets[key],
      options: { ...DEFAULTS, ...rules, decks, backs },
    })),
  summary: (options, text) => [
    text.options.holes.count(options.holes),
    ...(options.decks > 1 ? [text.options.decks.count(options.decks)] : []),
    ...activeRules(options, text).map(({ name }) => name),
  ],
  Options: OptionsForm,
  Settings: ({ text }) => (
    <Toggle
      {...text.options.pairMarks}
      checked={pairMarks.value}
      onChange={(checked) => {
        pairMarks.value = checked;
      }}
    />
  ),
  portraits,
  // A beginner, a middling player and a strong one: a first game can be won, but is not given.
  opponents: () => ["birdie", "mulligan", "fairway"],
};

export default setup;
