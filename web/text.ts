/**
 * The messages that the site's pages share. They are said as this file loads, which must be after
 * their translations. So nothing in the first page imports it, and what is there calls `t` itself.
 */
import { explainCode } from "#shared/text/errors.ts";
import text from "#shared/text/site/index.ts";
import { language } from "./language.ts";

export { text };

export const explainRefusal = (code: string, game?: Readonly<Record<string, string>>): string =>
  explainCode(code, text, game);

export const sayDate = (time: number): string =>
  new Date(time).toLocaleDateString(language, { dateStyle: "medium" });

/** A day of the calendar, such as 2027-01-03, which is the same day in every time zone. */
export const sayDay = (day: string): string =>
  new Date(day).toLocaleDateString(language, { dateStyle: "medium", timeZone: "UTC" });
