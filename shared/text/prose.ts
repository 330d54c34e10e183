import { t } from "./message.ts";

/** Items one after another, with no "and" before the last. */
export const series = (items: readonly string[]): string => items.join(t(", "));

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
