import { t } from "./message.ts";

/** Items one after another, with no "and" before the last. */
export const series = (items: readonly string[]): string => items.join(t(", "));

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** For a list that must fit the status line: up to three names, or else one and a count of the rest. */
export const inBrief = (names: readonly string[]): readonly string[] =>
  names.length > 3
    ? [...names.slice(0, 1), t("{count} others", { count: names.length - 1 })]
    : names;
