/**
 * A message is English in ICU's syntax, written where it is said. Node formats it as it stands. The
 * site's build compiles each call, so that the page needs no parser and can find a translation.
 */
import { type I18n, setupI18n } from "@lingui/core";
import { type CompiledMessage, compileMessage } from "@lingui/message-utils/compileMessage";
import { figure, signed } from "./figures.ts";

export type Values = Readonly<Record<string, string | number | boolean | readonly string[]>>;

/** One catalogue in one language, by the ids that the build gives to calls. */
export interface Translations {
  /** The language's tag, such as `zh-Hans`. */
  tag: string;
  messages: Record<string, CompiledMessage | string>;
}

function formatterFor(locale: string): I18n {
  /** By the `style` in `{names, list, style}`. */
  const lists: Record<string, Intl.ListFormat> = {};
  const list = (style: string): Intl.ListFormat =>
    (lists[style] ??= new Intl.ListFormat(locale, {
      type: style === "or" ? "disjunction" : "conjunction",
    }));
  return setupI18n({
    locale,
    messages: { [locale]: {} },
    formatters: {
      list: (items, { param = "and" }) => list(param).format([items].flat().map(String)),
      figure: (value) => figure(Number(value)),
      signed: (value) => signed(Number(value)),
    },
  });
}

/** British, for its lists. A message that falls back to English keeps English plurals too. */
const english = formatterFor("en-GB");
let translated = english;

export function addTranslations({ tag, messages }: Translations): void {
  if (translated.locale !== tag) translated = formatterFor(tag);
  translated.load(tag, messages);
}

/** A list `names` also gives `namesCount`, for any language's verb to agree with. */
function withCounts(values: Values): Values {
  const counted = { ...values };
  for (const [name, value] of Object.entries(values))
    if (typeof value === "object") counted[`${name}Count`] = value.length;
  return counted;
}

/** What the build makes of a call of `t`. A message with no values is a plain string. */
export function compiled(
  id: string,
  source: CompiledMessage | string,
  values: Values = {},
): string {
  const translation = translated.messages[id];
  const message = translation ?? source;
  if (typeof message === "string") return message;
  const formatter = translation ? translated : english;
  formatter.messages[id] = message;
  return formatter._(id, withCounts(values));
}

/** Says a message, such as `t("{name} takes {count, plural, one {a card} other {# cards}}.", …)`. */
export const t = (source: string, values?: Values): string =>
  compiled(source, english.messages[source] ?? compileMessage(source), values);

/** For a message that is a list of any length, with commas between. */
export const split = (words: string): string[] => words.split(/\s*[,，、]\s*/);

/** The protocol's refusals are English on the wire, and their translations go by their codes. */
export function byCode<Code extends string>(sentences: Record<Code, string>): Record<Code, string> {
  const said = { ...sentences };
  for (const code in said) said[code] = compiled(code, said[code]);
  return said;
}
