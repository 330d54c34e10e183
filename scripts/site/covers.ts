/** Sends every game's cover in one file, one above the other. `web/ui/Cover.tsx` shows one of them. */
import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Plugin } from "vite";
import { ROOT } from "#cli/package.ts";
import { COVER } from "#web/ui/tokens.ts";

const IMPORTED = /\/web\/games\/([\w-]+)\/cover\.svg\?no-inline$/;
const { width, height } = COVER;

function sheetOf(games: string[]): string {
  const place = `width="${width}" height="${height}" preserveAspectRatio="xMidYMid slice"`;
  const covers = games.map((game, row) =>
    readFileSync(join(ROOT, "web/games", game, "cover.svg"), "utf8")
      .replace(/ id="|url\(#|href="#/g, `$&${game}-`)
      // The page gives a picture its words.
      .replace(/<title>.*<\/title>/, "")
      .replace(/>\s+</g, "><")
      .replace("<svg", `<svg y="${row * height}" ${place}`),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${games.length * height}">${covers.join("")}</svg>`;
}

export function covers(): Plugin {
  const files = globSync("web/games/*/cover.svg", { cwd: ROOT });
  const games = files.map((file) => basename(dirname(file))).sort();
  let sheet: string | undefined;
  return {
    name: "covers",
    enforce: "pre",
    apply: "build",
    buildStart() {
      const file = this.emitFile({ type: "asset", name: "covers.svg", source: sheetOf(games) });
      sheet = `/${this.getFileName(file)}`;
    },
    load: {
      filter: { id: IMPORTED },
      handler(id) {
        const row = games.indexOf(IMPORTED.exec(id)?.[1] ?? "");
        return `export default "${sheet}#${row}/${games.length}";`;
      },
    },
  };
}
