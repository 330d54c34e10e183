/** Starts the downloads that a game will need, from the lists in the HTML, so that the line is never idle. */
import { prepareWorker, startWorker } from "#web/connection/spare-worker.ts";

const linksIn = (id: string): HTMLLinkElement[] => [
  ...(document.querySelector<HTMLTemplateElement>(id)?.content.querySelectorAll("link") ?? []),
];

/** All that the games share, which comes while the home page is read. */
export function fetchEngine(): void {
  document.head.append(...linksIn("#engine-files"));
  // The page is painted first.
  setTimeout(startWorker);
}

/**
 * The worker would find a game's files one after another, and only once it had its own.
 * This puts them in the browser's cache meanwhile.
 */
export function fetchRules(game: string): Promise<unknown> {
  prepareWorker(game);
  const wanted = linksIn("#rules-files").filter(({ dataset }) => dataset.game === game);
  for (const link of wanted) link.remove();
  return Promise.allSettled(
    wanted.map(async (link) => (await fetch(link.getAttribute("href") ?? "")).blob()),
  );
}
