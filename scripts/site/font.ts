/** Cuts the font down to the letters, features and weights that the site uses: two thirds of its bytes. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";
import { ROOT } from "#cli/package.ts";
import { range } from "#shared/lists.ts";

const WHOLE = "@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2";
const CUT = join(ROOT, "node_modules/.cache/font/outfit.woff2");

const between = (first: number, last: number): string =>
  String.fromCodePoint(...range(last - first + 1).map((index) => first + index));

/** ASCII, the accented letters of Latin-1, and our own punctuation. The rest is in the system's font. */
const CHARACTERS = `${between(0x20, 0x7e)}${between(0xc0, 0xff)}Œœ\u00a0¡¿«»°·–—‘’“”…−↑↓`;

const USED = {
  targetFormat: "woff2" as const,
  keepFeatures: ["kern", "tnum", "rvrn"],
  variationAxes: { wght: { min: 400, max: 600 } },
};

/** As a file of its own, it gets an address that changes when it does. */
export const font: Plugin = {
  name: "font",
  async config() {
    const whole = readFileSync(new URL(import.meta.resolve(WHOLE)));
    mkdirSync(dirname(CUT), { recursive: true });
    writeFileSync(CUT, await subsetFont(whole, CHARACTERS, USED));
    return { resolve: { alias: { [WHOLE]: CUT } } };
  },
};
