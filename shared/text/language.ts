export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in its own words, with its tag for the browser. */
export const LANGUAGE_NAMES: Record<Language, { name: string; tag: string }> = {
  en: { name: "English", tag: "en" },
  zh: { name: "简体中文", tag: "zh-Hans" },
};

/**
 * A set of messages in every language, each loaded only when it is used. English gives the type,
 * so a message that is missing from another language does not compile.
 */
export type Catalogue<Text> = Record<Language, () => Promise<{ default: Text }>>;
