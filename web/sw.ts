/**
 * Keeps the site for offline play. A new version installs beside the old one, and takes over only
 * when no page of the old one is open, so no game is interrupted and no file goes missing.
 */
import { clientsClaim, type WorkboxPlugin } from "workbox-core";
import {
  addPlugins,
  addRoute,
  matchPrecache,
  type PrecacheEntry,
  precache,
} from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { waitAtMost } from "./patience.ts";
import { hearAlerts } from "./sw-alerts.ts";

declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  location: Location;
  clients: { matchAll(options: { includeUncontrolled: boolean }): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
};

/** A connection that is this slow to give the page counts as none. */
const PATIENCE_MS = 4000;

const files = self.__WB_MANIFEST;
const isOwn = (path: string): boolean => files.some(({ url }) => `/${url}` === path);

/**
 * A proxy or a Wi-Fi sign-in page can answer any address with 200 and HTML, and a deploy can come
 * between two files. The page is good if it names a script of this build.
 */
async function isGood(url: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (!new URL(url).pathname.endsWith(".html"))
    return !response.headers.get("Content-Type")?.includes("text/html");
  return isOwn(/\/assets\/[\w.-]+\.js/.exec(await response.clone().text())?.[0] ?? "");
}

/** A bad answer fails the installation, which the next visit tries again. */
const onlyGood: WorkboxPlugin = {
  cacheWillUpdate: async ({ request, response }) =>
    (await isGood(request.url, response)) ? response : null,
  cachedResponseWillBeUsed: async ({ request, cachedResponse }) =>
    cachedResponse && (await isGood(request.url, cachedResponse)) ? cachedResponse : null,
};

/**
 * Chromium holds a page up to store the compiled form of each script that comes straight from a cache.
 * It compiles a copy on another thread, which costs a later visit no more than reading that form back.
 */
const copied: WorkboxPlugin = {
  handlerWillRespond: async ({ request, response }) =>
    request.destination === "script" ? new Response(response.body, response) : response,
};
addPlugins([onlyGood, copied]);

// English is always kept. Another language is kept only by a worker that was registered for it.
const language = new URLSearchParams(self.location.search).get("language");
precache(
  files.filter(({ url }) => [undefined, language].includes(/language-([\w-]+)\./.exec(url)?.[1])),
);

/**
 * Home opens at once from what is kept. If that is stale, it finds out at an online table.
 * For a reload or any other page the network comes first, so that it is seldom older than its server.
 */
async function page({ request, url }: { request: Request; url: URL }): Promise<Response> {
  if (url.pathname === "/" && request.cache === "default")
    return (await matchPrecache("index.html")) ?? fetch(request);
  const fresh = fetch(request);
  const answer = await waitAtMost(PATIENCE_MS, fresh).catch(() => undefined);
  if (answer && answer.status !== 429 && answer.status < 500) return answer;
  return (await matchPrecache("index.html")) ?? fresh;
}

registerRoute(new NavigationRoute(page, { denylist: [/^\/api\//] }));
addRoute();
// A page that is newer than this worker finds its files where the next worker has put them.
registerRoute(
  ({ url }) => url.pathname.startsWith("/assets/"),
  async ({ request }) => {
    const kept = await caches.match(request.url);
    return kept && (await isGood(request.url, kept)) ? kept : fetch(request);
  },
);
clientsClaim();
hearAlerts();

// A reload does not end the old worker, so a page names its build to the one that is waiting.
addEventListener("message", async ({ data: build }: MessageEvent<string>) => {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (isOwn(build) && pages.length === 1) await self.skipWaiting();
});
