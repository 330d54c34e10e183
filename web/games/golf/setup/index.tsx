import type { GameSetup } from "#web/table/game.ts";
import { Toggle } from "#web/ui/Toggle.tsx";
import { activeRules } from "../house-rules.ts";
import { portraits } from "../portraits/index.ts";
import { pairMarks } from "../preferences.ts";
import type { Golf } from "../types.ts";
import { OptionsForm } from "./OptionsForm.tsx";
import { presets } from "./presets.ts";

const setup: GameSetup<Golf> = {
  presets,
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
