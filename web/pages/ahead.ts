/** Starts the downloads that a game will need, from the lists in the HTML, so that the line is never idle. */
import { prepareWorker, startWorker } from "#web/connection/spare-worker.ts";

const linksIn = (id: string): HTMLLinkElement[] => [
  ...(document.querySelector<HTMLTemplateElement>(id)?.content.querySelectorAll("link") ?? []),
];

/**
 * The worker would find its files one after another, and behind all of the page's. This puts a game's
 * in the browser's cache meanwhile, or with no game those that all share.
 */
async function cacheForWorker(game?: string): Promise<void> {
  // The service worker has them all, and asking it twice is only more work.
  if (navigator.serviceWorker?.controller) return;
  const wanted = linksIn("#rules-files").filter(({ dataset }) => dataset.game === game);
  for (const link of wanted) link.remove();
  await Promise.allSettled(
    wanted.map(async (link) => (await fetch(link.getAttribute("href") ?? "")).blob()),
  );
}

/** All that the games share, which comes while the home page is read. */
export function fetchEngine(): void {
  document.head.append(...linksIn("#engine-files"));
  // The page is painted first.
  setTimeout(() => {
    void cacheForWorker();
    startWorker();
  });
}

export function fetchRules(game: string): Promise<unknown> {
  prepareWorker(game);
  return cacheForWorker(game);
}
