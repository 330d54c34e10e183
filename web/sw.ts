/**
 * Keeps the site for offline play. A new version installs beside the old one, and takes over only
 * when every page of the old one has closed, so no game is interrupted and no file goes missing.
 */
import { clientsClaim } from "workbox-core";
import { addRoute, matchPrecache, type PrecacheEntry, precache } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

declare const self: { __WB_MANIFEST: PrecacheEntry[]; location: Location };

/** A connection that is this slow to give the page counts as none. */
const PATIENCE_MS = 4000;

// English is always kept. Another language is kept only by a worker that was registered for it.
const language = new URLSearchParams(self.location.search).get("language");
precache(
  self.__WB_MANIFEST.filter(({ url }) =>
    [undefined, language].includes(/language-(\w+)\./.exec(url)?.[1]),
  ),
);

/** The network comes first, so that a page never speaks an older protocol than its server. */
async function page({ request }: { request: Request }): Promise<Response> {
  const fresh = fetch(request);
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (
    (await Promise.race([fresh, patience]).catch(() => undefined)) ??
    (await matchPrecache("index.html")) ??
    fresh
  );
}

registerRoute(new NavigationRoute(page, { denylist: [/^\/api\//] }));
addRoute();
// A page that is newer than this worker finds its files where the next worker has put them.
registerRoute(
  ({ url }) => url.pathname.startsWith("/assets/"),
  async ({ request }) => (await caches.match(request.url)) ?? fetch(request),
);
clientsClaim();
