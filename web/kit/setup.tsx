import * as v from "valibot";
import type { AnyGame } from "#shared/games/game.ts";
import { t } from "#shared/text/message.ts";
import { capitalised } from "#shared/text/prose.ts";
import type { GameSetup, GameTypes, Preset } from "#web/table/game.ts";
import {
  listed,
  nameOf,
  OptionFields,
  type OptionsWords,
  type OptionWords,
} from "./OptionFields.tsx";

interface SetupWords<Options> {
  options: OptionsWords<Options>;
  /** Each gives only what differs from the defaults. */
  presets?: Preset<Partial<Options>>[];
}

function summarise(value: unknown, usual: unknown, words: OptionWords): string | null {
  const { label } = words;
  if (words.summary) return words.summary(value);
  if (value === usual) return null;
  if (typeof value === "boolean") return value ? label : t("{label}: off", { label });
  return t("{label}: {value}", { label, value: nameOf(value, words) });
}

/** A game's presets, summary and options form, from its schema and a few words for each option. */
export function schemaSetup<Types extends GameTypes & { options: Record<string, unknown> }>(
  schema: v.GenericSchema<unknown, Types["options"]>,
  describe: (options: Types["options"], text: Types["text"]) => SetupWords<Types["options"]>,
): GameSetup<Types> {
  const defaults = v.parse(schema, {});
  const hasOptions = Object.keys(defaults).length > 0;
  return {
    presets: (options, text) =>
      (describe(options, text).presets ?? []).map((preset) => ({
        ...preset,
        options: { ...defaults, ...preset.options },
      })),
    summary: (options, text) =>
      listed(describe(options, text).options).flatMap(
        ([key, words]) => summarise(options[key], defaults[key], words) ?? [],
      ),
    ...(hasOptions && {
      Options: ({ options, text, onChange }) => (
        <OptionFields
          schema={schema}
          words={describe(options, text).options}
          options={options}
          onChange={onChange}
        />
      ),
    }),
  };
}

/** Without a word from the game, each option goes by its name: `andBack` is "And back". */
export function plainSetup({ options }: AnyGame): GameSetup {
  const schema = v.pipe(options, v.record(v.string(), v.unknown()));
  const label = (key: string): string =>
    capitalised(key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
  const name = (value: unknown): string => (value === null ? t("None") : String(value));
  return schemaSetup(schema, (chosen) => ({
    options: Object.fromEntries(
      Object.keys(chosen).map((key) => [key, { label: label(key), name }]),
    ),
  }));
}

/** The words for a set number of hands, where null plays on to a score and is called `open`. */
export const handsOption = (open: string, help: string) => ({
  label: t("Hands"),
  help,
  name: (hands: number | null): string => (hands === null ? open : String(hands)),
  summary: (hands: number | null): string | null =>
    hands === null ? null : t("{hands, plural, one {# hand} other {# hands}}", { hands }),
});

/** The words for the score at which a game ends. */
export const pointsOption = (label: string, help: string) => ({
  label,
  help,
  summary: (limit: number): string => t("To {limit} points", { limit }),
});

export const oneHandPreset = () => ({
  name: t("One hand"),
  help: t("A taste of the game."),
  options: { hands: 1 } as const,
});
