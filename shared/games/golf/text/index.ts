import type { Catalogue } from "../../../text/language.ts";
import type english from "./en/index.ts";

export type GolfText = typeof english;

export const catalogue: Catalogue<GolfText> = {
  en: () => import("./en/index.ts"),
  zh: () => import("./zh/index.ts"),
};
