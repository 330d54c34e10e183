/** When this device talks to its Player. It is in the first page, and the rest waits until needed. */
import { KNOWN_COOKIE } from "#shared/protocol/cookie.ts";
import { lastChanged, savedText } from "#web/device/storage.ts";
import { storedKey, unasked } from "#web/identity.ts";
import { waitAtMost } from "#web/patience.ts";

/** A game's end changes several values, which then go in one request. */
const SETTLE_MS = 1500;
/** How long an emptied browser waits for its things before it shows the page without them. */
const PATIENCE_MS = 5000;
/** Longer than a slow phone takes to start a game. */
const OPENING_MS = 1500;
const STALE_MS = 60_000;

const load = () => import("./sync.ts");
const isAt = (section: string): boolean => location.pathname.startsWith(section);
/** Someone who has only looked round has nothing to keep, and costs nothing. */
const hasPlayed = (): boolean => ["player", "results", "visits"].some(savedText);

/** Gets back what a browser has lost, if it has kept its cookies. */
export async function recallIfEmptied(): Promise<void> {
  const known = document.cookie.split("; ").includes(`${KNOWN_COOKIE}${location.port}=1`);
  if (!known || storedKey.peek() !== null) return;
  await waitAtMost(PATIENCE_MS, (await load()).recall());
}

export function keepInStep(): void {
  const unsent = new Set<string>();
  let timer = 0;
  let askedAt = 0;

  // Whatever fails stays on the device, and goes with the next.
  const sync = (ask: boolean): void => {
    // A game on the device makes no request until it ends, and then one.
    const local = isAt("/local/");
    if (!navigator.onLine || (local && !unsent.has("results"))) return;
    if (unasked.peek()) unsent.delete("name");
    if (unsent.size === 0 && !(ask && hasPlayed())) return;
    unsent.clear();
    askedAt = Date.now();
    load()
      .then(({ syncNow }) => syncNow({ ask, once: local }))
      .catch(() => {});
  };

  lastChanged.subscribe((change) => {
    if (!change) return;
    unsent.add(change.name);
    clearTimeout(timer);
    timer = window.setTimeout(() => sync(false), SETTLE_MS);
  });
  addEventListener("online", () => sync(true));
  document.addEventListener("visibilitychange", () =>
    sync(!document.hidden && !isAt("/t/") && Date.now() - askedAt > STALE_MS),
  );

  // A table's socket has said hello with the old key.
  let key = storedKey.peek();
  storedKey.subscribe((next) => {
    if (key !== null && next !== key && isAt("/t/")) location.reload();
    key = next;
  });
  // Whoever has come to play goes first.
  setTimeout(sync, OPENING_MS, true);
}
