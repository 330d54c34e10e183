import {
  MATCH_LENGTHS,
  type Options,
  VARIANTS,
} from "../../../../shared/games/broken-ark/options.ts";
import { Choice } from "../../../ui/Choice.tsx";
import { Toggle } from "../../../ui/Toggle.tsx";
import type { GameSetup } from "../../game.ts";
import { playsOnlyCard } from "../preferences.ts";
import type { Ark } from "../types.ts";

const PLAIN = { negation: false, sequence: false, parity: false };
const PRESETS = [
  ["match", { boards: 16, ...PLAIN }],
  ["short", { boards: 4, ...PLAIN }],
  ["single", { boards: 1, ...PLAIN }],
  ["storm", { boards: 8, negation: true, sequence: true, parity: true }],
] as const satisfies [string, Options][];

const setup: GameSetup<Ark> = {
  presets: (_, text) =>
    PRESETS.map(([key, options]) => ({ ...text.options.presets[key], options })),
  summary: (options, text) => [
    text.options.boards.count(options.boards),
    ...VARIANTS.filter((name) => options[name]).map((name) => text.options[name].label),
  ],
  Options: ({ text, options, onChange }) => (
    <>
      <Choice
        label={text.options.boards.label}
        help={text.options.boards.help}
        value={options.boards}
        choices={MATCH_LENGTHS.map((value) => ({ value, label: String(value) }))}
        disabled={!onChange}
        onChange={(boards) => onChange?.({ ...options, boards })}
      />
      {VARIANTS.map((name) => (
        <Toggle
          key={name}
          {...text.options[name]}
          checked={options[name]}
          disabled={!onChange}
          onChange={(on) => onChange?.({ ...options, [name]: on })}
        />
      ))}
    </>
  ),
  Settings: ({ text }) => (
    <Toggle
      {...text.options.playsOnlyCard}
      checked={playsOnlyCard.value}
      onChange={(checked) => {
        playsOnlyCard.value = checked;
      }}
    />
  ),
};

export default setup;
