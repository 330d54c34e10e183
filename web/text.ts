import { explainCode } from "../shared/text/errors.ts";
import { catalogue, type Text } from "../shared/text/index.ts";
import {
  type Catalogue,
  LANGUAGE_NAMES,
  LANGUAGES,
  type Language,
} from "../shared/text/language.ts";
import { reloadIfStale, serverBuild } from "./build.ts";
import { settings } from "./device/settings.ts";
import { toast } from "./ui/toast.tsx";

const [preferred = "en"] = navigator.languages.flatMap((tag) =>
  LANGUAGES.filter((each) => each === tag.split("-")[0]),
);

export const chosenLanguage = (): Language => settings.language.peek() ?? preferred;

/** The chosen language, or English if that would not load. It is fixed before anything is drawn. */
export let language: Language = chosenLanguage();

/** The site's messages. They are loaded before anything is drawn, so read them inside functions. */
export let text: Text;

const sayNotLoaded = (wanted: Language): void =>
  toast(text.ui.languageNotLoaded(LANGUAGE_NAMES[wanted].name));

/** English is on the device whenever the site is. Another language may need the network. */
async function loadOrEnglish<Messages>(
  messages: Catalogue<Messages>,
): Promise<{ loaded: Messages; inLanguage: Language }> {
  try {
    return { loaded: (await messages[language]()).default, inLanguage: language };
  } catch {
    await reloadIfStale();
    return { loaded: (await messages.en()).default, inLanguage: "en" };
  }
}

export async function loadCatalogue<Messages>(messages: Catalogue<Messages>): Promise<Messages> {
  const { loaded, inLanguage } = await loadOrEnglish(messages);
  if (inLanguage !== language) sayNotLoaded(language);
  return loaded;
}

export async function loadText(): Promise<void> {
  ({ loaded: text, inLanguage: language } = await loadOrEnglish(catalogue));
  document.documentElement.lang = LANGUAGE_NAMES[language].tag;
  if (language !== chosenLanguage()) sayNotLoaded(chosenLanguage());
}

/** Another language takes a reload, which loses nothing as long as there is a page to come back to. */
export async function chooseLanguage(wanted: Language): Promise<void> {
  settings.language.value = wanted;
  if (navigator.serviceWorker?.controller || (await serverBuild())) location.reload();
  else sayNotLoaded(wanted);
}

export const explainRefusal = (code: string, game?: Readonly<Record<string, string>>): string =>
  explainCode(code, text, game);
