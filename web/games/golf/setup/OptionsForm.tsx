import type { JSX } from "preact";
import { type Options, optionsSchema } from "#shared/games/golf/options.ts";
import { OptionFields, type OptionsWords } from "#web/kit/OptionFields.tsx";
import type { OptionsProps } from "#web/table/game.ts";
import { SWITCHES, type Switch } from "../house-rules.ts";
import type { Golf } from "../types.ts";
import { BackColours } from "./BackColours.tsx";

const USUAL_HOLES = [1, 3, 9, 18];

export function OptionsForm({ text, options, onChange }: OptionsProps<Golf>): JSX.Element {
  const { groups, holes, decks, initialFlips, flipMode, jokers } = text.options;
  const fields = (words: OptionsWords<Options>): JSX.Element => (
    <OptionFields schema={optionsSchema} words={words} options={options} onChange={onChange} />
  );
  const switches = (keys: readonly Switch[]): OptionsWords<Options> =>
    Object.fromEntries(
      keys.map((key) => {
        const { name, help } = text.options.switches[key];
        return [key, { label: name, help }];
      }),
    );
  return (
    <div>
      <h3 class="field-heading">{groups.game}</h3>
      {fields({
        holes: { label: holes.count(options.holes), help: holes.help, usual: USUAL_HOLES },
        decks,
      })}
      <BackColours
        text={text}
        decks={options.decks}
        value={options.backs}
        disabled={!onChange}
        onChange={(backs) => onChange?.({ ...options, backs })}
      />
      <h3 class="field-heading">{groups.turns}</h3>
      {fields({
        initialFlips,
        flipMode: {
          label: flipMode.label,
          help: flipMode.modes[options.flipMode].help,
          name: (mode) => flipMode.choices[mode],
        },
        ...switches(SWITCHES.turns),
      })}
      <h3 class="field-heading">{groups.values}</h3>
      {fields({
        jokers: {
          label: jokers.label,
          help: jokers.modes[options.jokers].help,
          name: (mode) => jokers.choices[mode],
        },
        ...switches(SWITCHES.values),
      })}
      <h3 class="field-heading">{groups.bonuses}</h3>
      {fields(switches(SWITCHES.bonuses))}
    </div>
  );
}
