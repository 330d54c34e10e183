import { OWN_BUILD } from "./build.ts";
import { chosenLanguage } from "./language.ts";

/** Keeping the whole site must not slow a first game, so it waits until no file has come for this long. */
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
  let timer = 0;
  const arrivals = new PerformanceObserver((list) => {
    if (list.getEntries().some(({ name }) => name.includes("/assets/"))) wait();
  });
  function wait(): void {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      arrivals.disconnect();
      register().catch(() => {});
    }, SETTLED_MS);
  }
  arrivals.observe({ type: "resource" });
  wait();
}
