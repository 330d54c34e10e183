/** Names in the HTML and its headers the files that would otherwise be found only after a round trip or three. */
import { appendFileSync } from "node:fs";
import { extname, join } from "node:path";
import type { HtmlTagDescriptor, Plugin, Rolldown } from "vite";

const ROOM = /^assets\/(table|room)-/;
const ENGINE = /^assets\/(covers|table|screen|stage)-/;
const RULES = /^assets\/worker\.(?!start|machine|kit)([\w-]+)\./;
const LAST = /^\/assets\/web-/;
const MACHINE = /^assets\/worker\.machine\./;
const RULES_KIT = /worker\.kit\.[\w-]+\.js/;
/** The scripts that Vite has put in the HTML, which come before any template. */
const FIRST = /(?<=crossorigin (?:src|href)=")\/assets\/[^"]+(?=.*<template id="table-files")/gs;

const template = (id: string, links: HtmlTagDescriptor["attrs"][]): HtmlTagDescriptor => ({
  tag: "template",
  attrs: { id },
  children: links.map((attrs) => ({ tag: "link", attrs })),
  injectTo: "head",
});

const RELATIONS: Record<string, HtmlTagDescriptor["attrs"]> = {
  ".js": { rel: "modulepreload", crossorigin: true },
  ".css": { rel: "preload", as: "style", crossorigin: true },
  // A picture would otherwise wait behind every script.
  ".svg": { rel: "preload", as: "image", fetchpriority: "high" },
};

/**
 * A module preload waits until the page can run scripts, and a plain one does not. But only the
 * first kind is compiled as it arrives, so the file that comes last has that.
 */
const linkHeader = (file: string): string =>
  `<${file}>; ${LAST.test(file) ? "rel=modulepreload" : "rel=preload; as=script"}; crossorigin`;

/** What a table's worker needs for each game, and for any. */
const rulesFiles = (bundle: Rolldown.OutputBundle): HtmlTagDescriptor["attrs"][] =>
  Object.values(bundle).flatMap((file): HtmlTagDescriptor["attrs"][] => {
    if (MACHINE.test(file.fileName)) return [{ href: `/${file.fileName}` }];
    const game = RULES.exec(file.fileName)?.[1];
    if (!game || file.type !== "asset") return [];
    const kit = Array.from(RULES_KIT.exec(String(file.source)) ?? [], (name) => `assets/${name}`);
    return [file.fileName, ...kit].map((name) => ({ "data-game": game, href: `/${name}` }));
  });

export const preloads: Plugin = {
  name: "preloads",
  transformIndexHtml: {
    order: "post",
    handler(_, { bundle = {} }) {
      const files = Object.keys(bundle);
      const preload = (names: RegExp): HtmlTagDescriptor["attrs"][] =>
        files
          .filter((file) => names.test(file))
          .map((file) => ({ ...RELATIONS[extname(file)], href: `/${file}` }));
      // `web/early.ts` opens the first for a table's link, and `web/pages/ahead.ts` the others.
      return [
        template("table-files", preload(ROOM)),
        template("engine-files", preload(ENGINE)),
        template("rules-files", rulesFiles(bundle)),
      ];
    },
  },
  // A browser acts on a header before it has a parser for the page.
  writeBundle({ dir = "" }, { "index.html": page }) {
    const files = (page?.type === "asset" && String(page.source).match(FIRST)) || [];
    appendFileSync(join(dir, "_headers"), `\n/\n  Link: ${files.map(linkHeader).join(", ")}\n`);
  },
};
