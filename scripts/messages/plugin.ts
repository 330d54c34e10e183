/** Compiles each call of `t`, and lets a PO file be imported, so that the page parses no message. */
import { join, relative } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { ROOT } from "#cli/package.ts";
import {
  compileCatalogue,
  describeLanguage,
  languages,
  pathOf,
  readCatalogue,
  translationsIn,
} from "./catalogues.ts";
import { compile } from "./icu.ts";
import {
  allMessages,
  findCalls,
  IMPORT_OF_T,
  type Message,
  NOTICE,
  noticeOf,
  SITE,
} from "./source.ts";

/** With `?language`, the import gives only the language's name and tag. */
const CATALOGUE = /\/locales\/([\w-]+)\/([\w-]+)\.po(\?language)?$/;

function compileCalls(file: string, code: string): string {
  let result = code;
  for (const { id, english, start, end } of findCalls(file, code).reverse())
    result = `${result.slice(0, start)}"${id}", ${JSON.stringify(compile(english))}${result.slice(end)}`;
  return result.replace(IMPORT_OF_T, "compiled as t");
}

const asHtml = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** With no script to choose a language, a notice is shown in all of them. */
const inEveryLanguage = (english: string, paragraph: string): string =>
  english +
  languages()
    .flatMap((language) =>
      translationsIn(readCatalogue(language, SITE), [noticeOf(paragraph)]).map(
        ([, text]) => `<p lang="${describeLanguage(language).tag}">${asHtml(text)}</p>`,
      ),
    )
    .join("");

export function messages(): Plugin {
  let found: Map<string, Message[]> | undefined;
  return {
    name: "messages",
    enforce: "pre",
    watchChange() {
      found = undefined;
    },
    load(id) {
      const [, language, catalogue, describe] = CATALOGUE.exec(id) ?? [];
      if (!language || !catalogue) return null;
      if (describe)
        return `export default ${JSON.stringify({ code: language, ...describeLanguage(language) })};`;
      found ??= allMessages();
      const own = found.get(catalogue) ?? [];
      this.addWatchFile(pathOf(language, catalogue));
      for (const file of new Set(own.map(({ file }) => file))) this.addWatchFile(join(ROOT, file));
      return `export default ${JSON.stringify(compileCatalogue(language, catalogue, own))};`;
    },
    transformIndexHtml: (html) => html.replace(NOTICE, inEveryLanguage),
    transform: {
      filter: { id: /\/(shared|web)\/.*\.tsx?$/, code: IMPORT_OF_T },
      handler: (code, id) => compileCalls(normalizePath(relative(ROOT, id)), code),
    },
  };
}
