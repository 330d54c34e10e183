import { explainCode } from "../shared/text/errors.ts";
import { catalogue, type Text } from "../shared/text/index.ts";
import type { Catalogue, Language } from "../shared/text/language.ts";

export const language: Language = "en";

/** The site's messages. They are loaded before anything is drawn, so read them inside functions. */
export let text: Text;

export const loadCatalogue = async <Messages>(messages: Catalogue<Messages>): Promise<Messages> =>
  (await messages[language]()).default;

export async function loadText(): Promise<void> {
  text = await loadCatalogue(catalogue);
}

export const explainRefusal = (code: string, game?: Readonly<Record<string, string>>): string =>
  explainCode(code, text, game);
