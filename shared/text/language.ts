/** A game's words as code in each language. It goes once each game says its words through `t`. */
export type Catalogue<Text> = Record<"en" | "zh", () => Promise<{ default: Text }>>;
