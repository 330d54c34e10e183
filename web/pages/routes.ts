/** The site's pages other than home. Each is a download of its own. */
import type { FunctionComponent } from "preact";
import { lazy } from "preact-iso";
import { reloadIfStale } from "#web/build.ts";
import { LoadFailed } from "#web/frame/LoadFailed.tsx";

type PageComponent = FunctionComponent<{ id: string; part?: string }>;

const page = (load: () => Promise<{ default: PageComponent }>) =>
  lazy<PageComponent>(() =>
    load().catch(() => reloadIfStale().then(() => ({ default: LoadFailed }))),
  );

const replay = page(() => import("./ReplayPage.tsx"));

export const ROUTES = {
  "/rules/:id": page(() => import("./RulesPage.tsx")),
  "/games/:id/:part": page(() => import("./GamePage.tsx")),
  "/t/:id": page(() => import("./RemoteTable.tsx")),
  "/local/:id": page(() => import("./LocalTable.tsx")),
  "/t/:id/replay/:part": replay,
  "/local/:id/replay/:part": replay,
  "/tv/:id?": page(() => import("./tv/TvPage.tsx")),
  "/you": page(() => import("./YouPage.tsx")),
};

const section = (path: string): string | undefined => path.split("/")[1];

/** Fetches the page for an address ahead of its being shown. */
export async function preloadPage(path: string): Promise<void> {
  const route = Object.entries(ROUTES).find(([pattern]) => section(pattern) === section(path));
  await route?.[1].preload();
}
