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

/** Words for a refusal's code, from the game's own messages or else the table's. */
export function explainRefusal(code: string, game?: Readonly<Record<string, string>>): string {
  const table: Readonly<Record<string, string>> = text.errors;
  return game?.[code] ?? table[code] ?? text.errors["table/failed"];
}
