/** Sends every game's cover in one file, one above the other. An address's fragment picks one. */
import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Plugin } from "vite";
import { ROOT } from "#cli/package.ts";

const COVER = /\/web\/games\/([\w-]+)\/cover\.svg\?no-inline$/;
const [WIDTH, HEIGHT] = [640, 360];
const SIZE = `width="${WIDTH}" height="${HEIGHT}"`;

function sheet(): string {
  const files = globSync("web/games/*/cover.svg", { cwd: ROOT }).sort();
  const covers = files.map((file, at) => {
    const game = basename(dirname(file));
    // The gap keeps a neighbour's edge from showing.
    const top = at * HEIGHT * 2;
    const picture = readFileSync(join(ROOT, file), "utf8")
      .replace(/ id="|url\(#|href="#/g, `$&${game}-`)
      // The page gives a picture its words.
      .replace(/<title>.*<\/title>/, "")
      .replace("<svg", `<svg y="${top}" ${SIZE} preserveAspectRatio="xMidYMid slice"`);
    return `<view id="${game}" viewBox="0 ${top} ${WIDTH} ${HEIGHT}"/>${picture}`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" ${SIZE} viewBox="0 0 ${WIDTH} ${HEIGHT}">${covers.join("")}</svg>`;
}

export function covers(): Plugin {
  let address: string | undefined;
  return {
    name: "covers",
    enforce: "pre",
    apply: "build",
    buildStart() {
      const file = this.emitFile({ type: "asset", name: "covers.svg", source: sheet() });
      address = `/${this.getFileName(file)}`;
    },
    load: {
      filter: { id: COVER },
      handler: (id) => `export default "${address}#${COVER.exec(id)?.[1]}";`,
    },
  };
}
