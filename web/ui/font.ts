import { FONT } from "./tokens.ts";

/** Settles once the site's font has come, or cannot. Without it, the system's font will do. */
export const loadFont = (): Promise<unknown> => document.fonts.load(`16px ${FONT}`).catch(() => []);
