export const LANGUAGES = ["en"] as const;
export type Language = (typeof LANGUAGES)[number];

/**
 * A set of messages in every language, each loaded only when it is used. English gives the type,
 * so a message that is missing from another language does not compile.
 */
export type Catalogue<Text> = Record<Language, () => Promise<{ default: Text }>>;
