import type { Catalogue } from "../../../text/language.ts";
import type english from "./en/index.ts";

export type PoolText = typeof english;

export const catalogue: Catalogue<PoolText> = {
  en: () => import("./en/index.ts"),
  zh: () => import("./zh/index.ts"),
};
