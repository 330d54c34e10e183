/**
 * Sent inside the HTML (`scripts/site/early.ts`), to use the wait for the first script. It imports
 * nothing, and the site works without it.
 */

declare global {
  interface Window {
    /** The socket of the table whose link was opened, until `connection/socket.ts` takes it. */
    earlySocket?: WebSocket;
  }
}

const [, table] = /^\/t\/([a-z\d]{10})$/.exec(location.pathname) ?? [];
if (table)
  window.earlySocket = new WebSocket(
    `${location.origin.replace("http", "ws")}/api/tables/${table}/socket`,
  );

const filesIn = (id: string): DocumentFragment | undefined =>
  document.querySelector<HTMLTemplateElement>(id)?.content;

// The line would fall idle for a round trip after the first script. Its small helpers come a little more
// than that sooner, which makes it the time to ask for the largest file that every game needs.
function fetchStage({ target }: Event): void {
  if (!(target instanceof HTMLLinkElement)) return;
  const stage = filesIn("#engine-files")?.querySelector('[rel=modulepreload][href*="/stage-"]');
  if (stage) setTimeout(() => document.head.append(stage), 50);
}
if (location.pathname === "/") document.addEventListener("load", fetchStage, true);

// The first use of each loads its data, which a slow phone would otherwise do in the first render.
setTimeout(() => {
  new Intl.NumberFormat("en-GB").format(1);
  new Intl.PluralRules("en-GB").select(1);
  if (table) Array.from(new Intl.Segmenter().segment(table));
  try {
    void [document.cookie, localStorage.length, sessionStorage.length];
  } catch {
    // Storage is blocked, and the page does without it.
  }
  // The first script has had a head start, so it can run while these arrive.
  if (table) document.head.append(filesIn("#table-files") ?? "");
});

export {};
