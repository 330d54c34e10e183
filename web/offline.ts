import { language } from "./text.ts";

/** By then the first page is usable, and a first game has loaded what it needs. */
const SETTLED_MS = 4000;

/** Plain HTTP has no service workers. The site then simply needs its server. */
export function keepForOffline(): void {
  const address = language === "en" ? "/sw.js" : `/sw.js?language=${language}`;
  // With no network there is no update to fetch, which is no fault.
  setTimeout(() => navigator.serviceWorker?.register(address).catch(() => {}), SETTLED_MS);
}
