import { signal } from "@preact/signals";

/** Whether the page is out of sight: in a background tab, or behind a locked screen. */
export const pageHidden = signal(document.hidden);

/** How often it has come back into sight. */
export const pageReturns = signal(0);

document.addEventListener("visibilitychange", () => {
  pageHidden.value = document.hidden;
  if (!document.hidden) pageReturns.value++;
});
