/** The PO files: `locales/LANGUAGE/CATALOGUE.po`, where a catalogue is the site's or a game's. */
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createPoFile, type PoFile, type PoItem, parsePo } from "pofile-ts";
import { ROOT } from "#cli/package.ts";
import type { Translations } from "#shared/text/message.ts";
import { compile, faultsOf } from "./icu.ts";
import { type Message, SITE } from "./source.ts";

export const NAME_HEADER = "X-Language-Name";

export const pathOf = (language: string, catalogue: string): string =>
  join(ROOT, "locales", language, `${catalogue}.po`);

/** Every language but English, which is the source. */
export const languages = (): string[] =>
  globSync(`*/${SITE}.po`, { cwd: join(ROOT, "locales") })
    .map(dirname)
    .sort();

export function readCatalogue(language: string, catalogue: string): PoFile {
  const path = pathOf(language, catalogue);
  return existsSync(path) ? parsePo(readFileSync(path, "utf8")) : createPoFile();
}

/** A language's own name for itself and its tag for the browser, from the head of its `site.po`. */
export function describeLanguage(language: string): { name: string; tag: string } {
  const { headers } = readCatalogue(language, SITE);
  const tag = (headers.Language || language).replace("_", "-");
  const name = headers[NAME_HEADER] || new Intl.DisplayNames(tag, { type: "language" }).of(tag);
  return { name: name ?? tag, tag };
}

/**
 * An entry is found by its English, so it is never shown for words that have changed. Its context
 * only chooses among equals, so it survives a move or a new name.
 */
export function entryFinder({ items }: PoFile): (message: Message) => PoItem | undefined {
  const byEnglish = Map.groupBy(
    items.filter(({ msgstr }) => msgstr[0]),
    ({ msgid }) => msgid,
  );
  return ({ english, context }) => {
    const entries = byEnglish.get(english);
    return entries?.find(({ msgctxt }) => (msgctxt ?? "") === context) ?? entries?.[0];
  };
}

/** The messages that have a translation, leaving out any that a translator has marked as unsure. */
export function translationsIn(catalogue: PoFile, messages: Message[]): [Message, string][] {
  const find = entryFinder(catalogue);
  return messages.flatMap((message) => {
    const entry = find(message);
    return entry?.msgstr[0] && !entry.flags.fuzzy ? [[message, entry.msgstr[0]]] : [];
  });
}

export function compileCatalogue(
  language: string,
  catalogue: string,
  messages: Message[],
): Translations {
  const sound = translationsIn(readCatalogue(language, catalogue), messages).filter(
    ([message, text]) => faultsOf(message, text).length === 0,
  );
  return {
    tag: describeLanguage(language).tag,
    messages: Object.fromEntries(sound.map(([{ id }, text]) => [id, compile(text)])),
  };
}

/** What is wrong with any message or translation, a line for each. */
export const allFaults = (catalogues: Map<string, Message[]>): string[] =>
  [...catalogues].flatMap(([catalogue, messages]) => [
    ...messages.flatMap((message) =>
      faultsOf(message).map((fault) => `${message.file}: "${message.english}": ${fault}`),
    ),
    ...languages().flatMap((language) =>
      translationsIn(readCatalogue(language, catalogue), messages).flatMap(([message, text]) =>
        faultsOf(message, text).map((fault) => `${language}/${catalogue}.po: "${text}": ${fault}`),
      ),
    ),
  ]);
