import "./OptionsForm.css";
import fewerIcon from "lucide-static/icons/minus.svg?raw";
import moreIcon from "lucide-static/icons/plus.svg?raw";
import type { JSX } from "preact";
import {
  FLIP_MODES,
  JOKER_MODES,
  MAX_DECKS,
  MAX_HOLES,
  type Options,
} from "../../../../shared/games/golf/options.ts";
import { range } from "../../../../shared/lists.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { Choice } from "../../../ui/Choice.tsx";
import { Toggle } from "../../../ui/Toggle.tsx";
import type { OptionsProps } from "../../game.ts";
import { SWITCHES, type Switch } from "../house-rules.ts";
import type { Golf } from "../types.ts";
import { BackColours } from "./BackColours.tsx";

const USUAL_HOLES = [1, 3, 9, 18];

const numbers = (values: number[]): { value: number; label: string }[] =>
  values.map((value) => ({ value, label: String(value) }));

export function OptionsForm({ text, options, onChange }: OptionsProps<Golf>): JSX.Element {
  const words = text.options;
  const disabled = onChange === null;
  const field = <Key extends keyof Options>(key: Key) => ({
    value: options[key],
    disabled,
    onChange: (value: Options[Key]) => onChange?.({ ...options, [key]: value }),
  });
  const toggle = (key: Switch): JSX.Element => (
    <Toggle
      key={key}
      label={words.switches[key].name}
      help={words.switches[key].help}
      checked={options[key]}
      disabled={disabled}
      onChange={field(key).onChange}
    />
  );
  const holes = field("holes");
  return (
    <div class="golf-options">
      <section>
        <h3>{words.groups.game}</h3>
        <div class="golf-holes">
          <Choice
            label={words.holes.count(holes.value)}
            help={words.holes.help}
            choices={numbers(USUAL_HOLES)}
            {...holes}
          />
          <IconButton
            icon={fewerIcon}
            label={words.holes.fewer}
            variant="secondary"
            disabled={disabled || holes.value === 1}
            onClick={() => holes.onChange(holes.value - 1)}
          />
          <IconButton
            icon={moreIcon}
            label={words.holes.more}
            variant="secondary"
            disabled={disabled || holes.value === MAX_HOLES}
            onClick={() => holes.onChange(holes.value + 1)}
          />
        </div>
        <Choice
          label={words.decks.label}
          help={words.decks.help}
          choices={numbers(range(MAX_DECKS).map((index) => index + 1))}
          {...field("decks")}
        />
        <BackColours text={text} decks={options.decks} {...field("backs")} />
      </section>
      <section>
        <h3>{words.groups.turns}</h3>
        <Choice
          label={words.initialFlips.label}
          help={words.initialFlips.help}
          choices={numbers([0, 1, 2])}
          {...field("initialFlips")}
        />
        <Choice
          label={words.flipMode.label}
          help={words.flipMode.modes[options.flipMode].help}
          choices={FLIP_MODES.map((value) => ({ value, label: words.flipMode.choices[value] }))}
          {...field("flipMode")}
        />
        {SWITCHES.turns.map(toggle)}
      </section>
      <section>
        <h3>{words.groups.values}</h3>
        <Choice
          label={words.jokers.label}
          help={words.jokers.modes[options.jokers].help}
          choices={JOKER_MODES.map((value) => ({ value, label: words.jokers.choices[value] }))}
          {...field("jokers")}
        />
        {SWITCHES.values.map(toggle)}
      </section>
      <section>
        <h3>{words.groups.bonuses}</h3>
        {SWITCHES.bonuses.map(toggle)}
      </section>
    </div>
  );
}
