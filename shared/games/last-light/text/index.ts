import type { Catalogue } from "../../../text/language.ts";
import type english from "./en/index.ts";

export type LightText = typeof english;

export const catalogue: Catalogue<LightText> = {
  en: () => import("./en/index.ts"),
  zh: () => import("./zh/index.ts"),
};
