import { OWN_BUILD } from "./build.ts";
import { chosenLanguage } from "./text.ts";

/** By then the first page is usable, and a first game has loaded what it needs. */
const SETTLED_MS = 4000;

async function register(): Promise<void> {
  const language = chosenLanguage();
  const address = language === "en" ? "/sw.js" : `/sw.js?language=${language}`;
  const registration = await navigator.serviceWorker.register(address);
  const invite = (): void => registration.waiting?.postMessage(OWN_BUILD);
  const watch = (): void => registration.installing?.addEventListener("statechange", invite);
  registration.addEventListener("updatefound", watch);
  watch();
  invite();
}

/** Plain HTTP has no service workers, and with no network there is no update. Neither is a fault. */
export function keepForOffline(): void {
  setTimeout(() => register().catch(() => {}), SETTLED_MS);
}
