/** The messages that belong to no one game. Each game keeps its own in its folder. */
import type english from "./en/index.ts";
import type { Catalogue } from "./language.ts";

export type Text = typeof english;

export const catalogue: Catalogue<Text> = {
  en: () => import("./en/index.ts"),
  zh: () => import("./zh/index.ts"),
};
