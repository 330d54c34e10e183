import type { Catalogue } from "../../../text/language.ts";
import type english from "./en/index.ts";

export type ArkText = typeof english;

export const catalogue: Catalogue<ArkText> = {
  en: () => import("./en/index.ts"),
  zh: () => import("./zh/index.ts"),
};
