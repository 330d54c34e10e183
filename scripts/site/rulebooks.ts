/** Lets the site import a rules page from `docs/` as HTML, so each rulebook is written once. */
import { marked } from "marked";
import type { Plugin } from "vite";

/**
 * A rulebook also gives the API's names, which a player is spared. They are told by their marks and
 * not their words, so in any language: "(`wolfpack`)", the first half of "(`difficulty`, up to 10)",
 * and a sentence that holds "`code`".
 */
const FOR_PROGRAMMERS =
  / ?[(（]`\w+`[)）]|(?<=[(（])`\w+`[,，] ?|(?<=[.。|\n])(?:[^.。|`\n]|\n(?!\n))*`code`[^.。]*[.。]/g;

export const rulesHtml = (source: string): string =>
  marked
    .parse(source.replace(FOR_PROGRAMMERS, ""), { async: false })
    // A table's empty corner heads nothing, and a screen reader should not be told that it does.
    .replaceAll("<th></th>", "<td></td>");

export const rulebooks: Plugin = {
  name: "rulebooks",
  transform: {
    filter: { id: /\.md$/ },
    handler: (source) => `export default ${JSON.stringify(rulesHtml(source))};`,
  },
};
