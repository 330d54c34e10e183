/**
 * Which file each module is sent in. Left alone, every module that two pages share is a request of
 * its own, and a first game makes eighty. So the way to a game is cut into a few steps, and a module
 * goes with the first step that imports it. What no step imports is split as the bundler likes.
 */
import { globSync } from "node:fs";
import { join } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { ROOT } from "#cli/package.ts";
import { languages } from "../messages/catalogues.ts";

const SHARED = normalizePath(join(ROOT, "shared/"));
const KIT_RULES = `${SHARED}kit/`;
const KIT = normalizePath(join(ROOT, "web/kit/table.tsx"));

interface Graph {
  getModuleInfo(id: string): { importedIds: readonly string[] } | null;
}

/** Where each step begins: the files that are imported on demand at that point. */
const STEPS = {
  first: ["web/{index.html,main.tsx}"],
  room: [
    "web/pages/RemoteTable.tsx",
    "web/room/Room.tsx",
    "web/people/{RoomTools,NameAndAvatar,Notices}.tsx",
  ],
  screen: [
    "web/pages/{LocalTable,home/Lobby,home/YourTables}.tsx",
    "web/screen/{TableScreen.tsx,Coach.tsx,play-now.ts}",
    "node_modules/zzfx/ZzFX.js",
  ],
};

/** A game is two steps, so that its waiting room does not wait for its table. */
const setupOf = (game: string): string[] => [
  `shared/games/${game}/text/index.ts`,
  `web/games/${game}/{setup,setup/index}.{ts,tsx}`,
];
const tableOf = (game: string): string[] => [`web/games/${game}/{table,lessons}.{ts,tsx}`];

const RULES = /\/shared\/games\/[\w-]+\//;
const TEXT = /\/shared\/games\/[\w-]+\/text\//;
const isOfGames = (id: string): boolean => RULES.test(id) || id.startsWith(KIT_RULES);
const isLibrary = (id: string): boolean => /\/node_modules\/.*\.m?js$/.test(id);
const isPlain = (id: string): boolean =>
  id.includes("/lucide-static/") || (id.startsWith(SHARED) && !RULES.test(id));

function importedBy(patterns: string[], graph: Graph): Set<string> {
  const files = globSync(patterns, { cwd: ROOT });
  const ids = new Set(files.map((file) => normalizePath(join(ROOT, file))));
  for (const id of ids)
    for (const next of graph.getModuleInfo(id)?.importedIds ?? []) ids.add(next);
  return ids;
}

function planChunks(graph: Graph): Map<string, string> {
  const plan = new Map<string, string>();
  const claim = (name: string, ids: Iterable<string>): void => {
    for (const id of ids) if (!plan.has(id)) plan.set(id, name);
  };
  const games = globSync("*/", { cwd: join(ROOT, "web/games") });
  const setups = games.map((game) => importedBy(setupOf(game), graph));
  const tables = games.map((game) => importedBy(tableOf(game), graph));
  const isShared = (id: string): boolean =>
    games.filter((_, at) => setups[at]?.has(id) || tables[at]?.has(id)).length > 1;

  const [room, screen] = [importedBy(STEPS.room, graph), importedBy(STEPS.screen, graph)];
  const isInPlay = (id: string): boolean =>
    [screen, ...setups, ...tables].some((ids) => ids.has(id));
  const first = importedBy(STEPS.first, graph);
  // These are asked for a moment sooner, and are compiled while the rest arrives.
  claim("libraries", [...first].filter(isLibrary));
  claim("first", first);
  // A link leads to the room, and Play now straight to the screen. Neither waits for the other.
  claim("table", [...room].filter(isInPlay));
  claim("room", room);
  claim("screen", screen);
  for (const setup of setups) claim("screen", [...setup].filter(isShared));
  // Other pages use these too, and must not fetch a table or Phaser for them.
  for (const table of tables) claim("screen", [...table].filter(isPlain));
  // A game with a scene of its own does not fetch the card kit's.
  for (const table of tables) if (!table.has(KIT)) claim("stage", [...table].filter(isShared));
  for (const table of tables) claim("kit", [...table].filter(isShared));
  for (const [at, game] of games.entries()) {
    // As two files, a game's setup comes before its table, and runs while that arrives.
    for (const id of setups[at] ?? []) claim(TEXT.test(id) ? `${game}-text` : game, [id]);
    for (const id of tables[at] ?? []) claim(RULES.test(id) ? game : `${game}-table`, [id]);
  }
  return plan;
}

let plan: Map<string, string> | undefined;

function chunkOf(id: string, graph: Graph): string | null {
  plan ??= planChunks(graph);
  return plan.get(id) ?? null;
}

/** The service worker tells another language's files by their names, and keeps only its user's. */
function chunkFileNames({ moduleIds }: { moduleIds: string[] }): string {
  const language = languages().find((each) =>
    moduleIds.some((id) => id.split(/[\\/]/).includes(each) && !id.endsWith("?language")),
  );
  return `assets/${language ? `language-${language}.` : "[name]-"}[hash].js`;
}

/** Much of each of these runs at once. V8 is told so, and compiles it on another thread as it arrives. */
export const eagerChunks: Plugin = {
  name: "eager-chunks",
  generateBundle: {
    // The hint must come before the list of files that Vite puts at the top.
    order: "post",
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (
          file.type === "chunk" &&
          /^(libraries|web|room|screen|stage|kit|.*table)$/.test(file.name)
        )
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

export const pageOutput = {
  chunkFileNames,
  // A module still runs only when it is imported, whatever it is sent with. One that says things as
  // it loads must not run before its translations.
  strictExecutionOrder: true,
  codeSplitting: {
    groups: [{ debugName: "steps", name: chunkOf, includeDependenciesRecursively: false }],
  },
};

/**
 * WebKit runs a worker's first file a second time if another file imports it, and a table would then
 * answer everything twice. So that file keeps nothing that a game's rules could need.
 */
export const workerOutput = {
  entryFileNames: "assets/worker.start.[hash].js",
  chunkFileNames: "assets/worker.[name].[hash].js",
  codeSplitting: {
    groups: [
      { name: "machine", test: (id: string) => !/\.worker\.ts$/.test(id) && !isOfGames(id) },
      { name: "kit", test: (id: string) => id.startsWith(KIT_RULES) },
    ].map((group) => ({ ...group, includeDependenciesRecursively: false })),
  },
};
