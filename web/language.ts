/** Chooses the page's language and loads its catalogues. A language is a folder in `locales/`. */
import { addTranslations, type Translations, t } from "#shared/text/message.ts";
import { reloadIfStale, serverBuild } from "./build.ts";
import { settings } from "./device/settings.ts";
import { toast } from "./ui/toast.tsx";

const catalogues = import.meta.glob<Translations>("../locales/*/*.po", { import: "default" });
const described = import.meta.glob<Language>("../locales/*/site.po", {
  import: "default",
  query: "?language",
  eager: true,
});

interface Language {
  /** Its folder. */
  code: string;
  /** In its own words. */
  name: string;
  /** For the browser, such as `zh-Hans`. */
  tag: string;
}

const ENGLISH: Language = { code: "en", name: "English", tag: "en" };
export const LANGUAGES = [ENGLISH, ...Object.values(described)];

const findLanguage = (wanted: string | null): Language | undefined =>
  LANGUAGES.find(({ code }) => code === wanted);

const [preferred = ENGLISH] = navigator.languages.flatMap(
  (tag) => findLanguage(tag) ?? findLanguage(tag.replace(/-.*/, "")) ?? [],
);

const chosen = (): Language => findLanguage(settings.language.peek()) ?? preferred;
export const chosenLanguage = (): string => chosen().code;

/** The chosen language, or English if that would not load. It is fixed before anything is drawn. */
export let language = chosenLanguage();

const sayNotLoaded = (): void =>
  toast(
    t("{name} needs a connection to load. It will be used when you next open the site with one.", {
      name: chosen().name,
    }),
  );

/** Resolves to false where a catalogue exists and cannot be had. English is in the code itself. */
async function fetchTranslations(catalogue: string): Promise<boolean> {
  try {
    const translations = await catalogues[`../locales/${language}/${catalogue}.po`]?.();
    if (translations) addTranslations(translations);
    return true;
  } catch {
    await reloadIfStale();
    return false;
  }
}

const requested = new Map<string, Promise<void>>();

export function loadTranslations(game: string): Promise<void> {
  const request =
    requested.get(game) ?? fetchTranslations(game).then((ok) => (ok ? undefined : sayNotLoaded()));
  requested.set(game, request);
  return request;
}

export const loadCatalogue = async <Messages>(
  load: () => Promise<{ default: Messages }>,
): Promise<Messages> => (await load()).default;

/** Comes before any file that says things as it loads. */
export async function loadLanguage(): Promise<void> {
  if (!(await fetchTranslations("site"))) language = ENGLISH.code;
  document.documentElement.lang = (findLanguage(language) ?? ENGLISH).tag;
  if (language !== chosenLanguage()) sayNotLoaded();
}

/** Another language takes a reload, which loses nothing as long as there is a page to come back to. */
export async function chooseLanguage(wanted: string): Promise<void> {
  settings.language.value = wanted;
  if (navigator.serviceWorker?.controller || (await serverBuild())) location.reload();
  else sayNotLoaded();
}
