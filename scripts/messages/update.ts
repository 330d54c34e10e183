/** `npm run messages [LANGUAGE…]`: brings the PO files up to date, and lists what is untranslated. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { createItem, type PoItem, stringifyPo } from "pofile-ts";
import {
  allFaults,
  describeLanguage,
  entryFinder,
  languages,
  NAME_HEADER,
  pathOf,
  readCatalogue,
} from "./catalogues.ts";
import { allMessages, type Message } from "./source.ts";

const isDone = ({ msgstr, flags }: PoItem): boolean => Boolean(msgstr[0]) && !flags.fuzzy;

function update(language: string, catalogue: string, messages: Message[]): PoItem[] {
  const old = readCatalogue(language, catalogue);
  const find = entryFinder(old);
  const spoken = new Set(messages.map(({ english }) => english));
  const outdated = old.items.filter(({ msgid, msgstr }) => msgstr[0] && !spoken.has(msgid));
  const entries = new Map<string, PoItem>();
  for (const message of messages) {
    const { english, context, file, note } = message;
    const kept = find(message);
    // Where the English has changed, its old translation is a draft, which no page shows.
    const drafts = outdated.filter(({ msgctxt }) => msgctxt === context);
    const from = kept ?? (drafts.length === 1 ? drafts[0] : undefined);
    entries.set(`${context}\n${english}`, {
      ...createItem(),
      msgctxt: context || null,
      msgid: english,
      msgstr: from?.msgstr ?? [""],
      comments: from?.comments ?? [],
      flags: kept?.flags ?? (from ? { fuzzy: true } : {}),
      extractedComments: note ? [note] : [],
      references: [file],
    });
  }
  const items = [...entries.values()];
  const { name, tag } = describeLanguage(language);
  const headers = {
    ...old.headers,
    Language: tag,
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    [NAME_HEADER]: name,
  };
  const path = pathOf(language, catalogue);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, stringifyPo({ ...old, headers, items }, { foldLength: 0 }));
  return items;
}

const catalogues = allMessages();
const asked = Intl.getCanonicalLocales(process.argv.slice(2));
for (const language of asked.length > 0 ? asked : languages())
  for (const [catalogue, messages] of catalogues) {
    const items = update(language, catalogue, messages);
    const missing = items.filter((item) => !isDone(item));
    console.log(`${language}/${catalogue}.po: ${missing.length} of ${items.length} untranslated`);
    for (const { msgid } of missing) console.log(`  ${msgid}`);
  }

for (const fault of allFaults(catalogues)) {
  console.error(fault);
  process.exitCode = 1;
}
