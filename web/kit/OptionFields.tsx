import "./OptionFields.css";
import fewerIcon from "lucide-static/icons/minus.svg?raw";
import moreIcon from "lucide-static/icons/plus.svg?raw";
import type { JSX } from "preact";
import type { GenericSchema } from "valibot";
import { t } from "#shared/text/message.ts";
import { IconButton } from "#web/ui/Button.tsx";
import { Choice } from "#web/ui/Choice.tsx";
import { Toggle } from "#web/ui/Toggle.tsx";
import { fieldsOf } from "./fields.ts";

export interface OptionWords<Value = unknown> {
  label: string;
  help?: string;
  /** For a long range of numbers, those that are one touch away. */
  usual?: readonly number[];
  /** What a value is called among the choices. Without it, the value as it is. */
  name?(value: Value): string;
  /** A few words for the lobby, or null for none. Without it, a changed option is listed. */
  summary?(value: Value): string | null;
}

/** The options to show, in the order to show them. */
export type OptionsWords<Options> = { [Key in keyof Options]?: OptionWords<Options[Key]> };

/** The same, for code that goes through every option alike. */
export const listed = (words: Record<string, OptionWords | undefined>): [string, OptionWords][] =>
  Object.entries(words).flatMap(([key, each]) => (each ? [[key, each]] : []));

export const nameOf = (value: unknown, { name = String }: OptionWords): string => name(value);

interface CountProps extends Pick<OptionWords, "label" | "help" | "usual"> {
  value: number;
  min: number;
  max: number;
  disabled: boolean;
  onChange(value: number): void;
}

/** A few numbers side by side, and a step either way to reach those between them. */
function Count({ min, max, usual = [min, max], ...choice }: CountProps): JSX.Element {
  const { value, disabled, onChange } = choice;
  const choices = [...new Set([...usual, value])]
    .sort((a, b) => a - b)
    .map((each) => ({ value: each, label: String(each) }));
  const step = (to: number) => ({
    variant: "secondary" as const,
    disabled: disabled || to < min || to > max,
    onClick: () => onChange(to),
  });
  return (
    <div class="kit-count">
      <Choice {...choice} choices={choices} />
      <IconButton icon={fewerIcon} label={t("One fewer")} {...step(value - 1)} />
      <IconButton icon={moreIcon} label={t("One more")} {...step(value + 1)} />
    </div>
  );
}

/** A control for each option that has words, of the kind that the schema calls for. */
export function OptionFields<Options extends Record<string, unknown>>(props: {
  schema: GenericSchema<unknown, Options>;
  words: OptionsWords<Options>;
  options: Options;
  onChange: ((options: Options) => void) | null;
}): JSX.Element {
  const { schema, words, options, onChange } = props;
  const fields = fieldsOf(schema);
  const control = ([key, wording]: [string, OptionWords]): JSX.Element | null => {
    const [field, value] = [fields.get(key), options[key]];
    const common = {
      label: wording.label,
      help: wording.help,
      disabled: !onChange,
      onChange: (chosen: unknown) => onChange?.({ ...options, [key]: chosen }),
    };
    if (!field) return null;
    if (field.kind === "switch") return <Toggle key={key} {...common} checked={value === true} />;
    if (field.kind === "count")
      return (
        <Count
          key={key}
          {...common}
          min={field.min}
          max={field.max}
          usual={wording.usual}
          value={Number(value)}
        />
      );
    const choices = field.values.map((each) => ({ value: each, label: nameOf(each, wording) }));
    return <Choice key={key} {...common} value={value} choices={choices} />;
  };
  return <>{listed(words).map(control)}</>;
}
