/** Compiles messages, and finds what is wrong with one. */
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Message } from "./source.ts";

const CHOICES = ["plural", "selectordinal", "select"];
const FORMATS = ["list", "figure", "signed", "number", "date", "time"];

export function compile(text: string): CompiledMessage | string {
  const tokens = compileMessageOrThrow(text);
  return tokens.every((token) => typeof token === "string") ? tokens.join("") : tokens;
}

interface Use {
  name: string;
  /** Such as `plural` or `list`. A value that is printed as it is has none. */
  format?: string;
  /** The keys of a choice. */
  cases: string[];
}

const usesIn = (tokens: CompiledMessage): Use[] =>
  tokens.flatMap((token) => {
    if (typeof token === "string") return [];
    const [name, format, style] = token;
    const cases = style instanceof Object ? style : {};
    const inner = Object.values(cases).filter(Array.isArray).flatMap(usesIn);
    const counts = Object.values(cases).flat().includes("#") ? [{ name, cases: [] }] : [];
    return [{ name, format, cases: Object.keys(cases) }, ...counts, ...inner];
  });

const isChoice = ({ format = "" }: Use): boolean => CHOICES.includes(format);

/** The faults of a message's English, or of a translation of it. */
export function faultsOf({ english, values }: Message, text = english): string[] {
  try {
    const own = usesIn(compileMessageOrThrow(english));
    const uses = usesIn(compileMessageOrThrow(text));
    const lists = own.filter(({ format }) => format === "list").map(({ name }) => name);
    const given = [...values, ...lists.map((name) => `${name}Count`)];
    // Another language may need no choice where English makes one, as Chinese has no plural.
    const dropped = own.filter(
      (use) => !isChoice(use) && !uses.some(({ name }) => name === use.name),
    );
    const faults = [
      ...dropped.map(({ name }) => `{${name}} is left out`),
      ...uses.flatMap((use) => {
        const { name, format, cases } = use;
        if (!given.includes(name)) return `there is no value {${name}}`;
        if (lists.includes(name) && format !== "list") return `write {${name}, list}`;
        if (isChoice(use)) return cases.includes("other") ? [] : `{${name}} has no "other" case`;
        return format && !FORMATS.includes(format) ? `there is no format "${format}"` : [];
      }),
    ];
    return [...new Set(faults)];
  } catch (fault) {
    return [String(fault)];
  }
}
