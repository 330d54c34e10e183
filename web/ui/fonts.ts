import { FONT, WEIGHTS } from "./tokens.ts";

/** Settles once the site's font has come, or cannot. Without it, the system's font will do. */
export const loadFonts = (): Promise<unknown> =>
  Promise.allSettled(WEIGHTS.map((weight) => document.fonts.load(`${weight} 16px ${FONT}`)));
