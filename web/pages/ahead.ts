/** Starts the downloads that a game will need, from the lists in the HTML, so that the line is never idle. */
import { findEntry } from "#web/games/index.ts";

const linksIn = (id: string): HTMLLinkElement[] => [
  ...(document.querySelector<HTMLTemplateElement>(id)?.content.querySelectorAll("link") ?? []),
];

/**
 * A table's worker would find its files one after another, and only once the page had its own.
 * This puts them in the browser's cache meanwhile: what every game needs, and one game's rules.
 */
export function fetchWorker(game?: string): Promise<unknown> {
  const wanted = linksIn("#worker-files").filter(
    ({ dataset: { part = "" } }) => part === game || !findEntry(part),
  );
  for (const link of wanted) link.remove();
  return Promise.allSettled(
    wanted.map(async (link) => (await fetch(link.getAttribute("href") ?? "")).blob()),
  );
}

/** All that the games share, which comes while the home page is read. */
export function fetchEngine(): void {
  document.head.append(...linksIn("#engine-files"));
  void fetchWorker();
}
