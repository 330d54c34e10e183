import { existsSync } from "node:fs";
import { vi } from "vitest";
import { languages, pathOf } from "#scripts/messages/catalogues.ts";

export const LANGUAGES = ["en", ...languages()];

/** A game's text, loaded afresh after its translations, as a page loads it. */
export async function inLanguage(language, game) {
  vi.resetModules();
  const { addTranslations } = await import("#shared/text/message.ts");
  for (const path of [pathOf(language, "site"), pathOf(language, game)].filter(existsSync))
    addTranslations((await import(path)).default);
  return (await import(`../../shared/games/${game}/text/index.ts`)).default;
}
