import { type ReadonlySignal, signal } from "@preact/signals";

/** Whether a media query holds, for as long as the page lasts. */
export function followMedia(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const holds = signal(list.matches);
  list.addEventListener("change", ({ matches }) => {
    holds.value = matches;
  });
  return holds;
}
