import { explainCode } from "../shared/text/errors.ts";
import { catalogue, type Text } from "../shared/text/index.ts";
import {
  type Catalogue,
  LANGUAGE_NAMES,
  LANGUAGES,
  type Language,
} from "../shared/text/language.ts";
import { settings } from "./device/settings.ts";

const [preferred = "en"] = navigator.languages.flatMap((tag) =>
  LANGUAGES.filter((each) => each === tag.split("-")[0]),
);

/** Fixed for the life of the page. Choosing another reloads it, which loses nothing. */
export const language: Language = settings.language.peek() ?? preferred;

/** The site's messages. They are loaded before anything is drawn, so read them inside functions. */
export let text: Text;

export const loadCatalogue = async <Messages>(messages: Catalogue<Messages>): Promise<Messages> =>
  (await messages[language]()).default;

export async function loadText(): Promise<void> {
  document.documentElement.lang = LANGUAGE_NAMES[language].tag;
  text = await loadCatalogue(catalogue);
}

export const explainRefusal = (code: string, game?: Readonly<Record<string, string>>): string =>
  explainCode(code, text, game);
