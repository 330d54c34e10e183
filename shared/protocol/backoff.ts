/**
 * The pause before the next try, this far into an outage. It doubles up to 0.7 s, as Chromium holds
 * back a page that fails more often. After ten seconds it is a fifteenth of the outage, up to 75 s.
 */
export const pauseAfter = (outageMs: number): number =>
  Math.min(outageMs + 100, Math.max(700, outageMs / 15), 75_000);
