/** Names in the HTML and its headers the files that would otherwise be found only after a round trip or three. */
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { HtmlTagDescriptor, Plugin } from "vite";

const ROOM = /^assets\/room-/;
const ENGINE = /^assets\/(screen|stage)-.*\.js$/;
const WORKER = /^assets\/worker\.([\w-]+)\./;
/** The scripts and styles that Vite has put in the HTML, which come before any template. */
const FIRST = /(?<=crossorigin (?:src|href)=")\/assets\/[^"]+(?=.*<template id="table-files")/gs;

const template = (id: string, links: HtmlTagDescriptor["attrs"][]): HtmlTagDescriptor => ({
  tag: "template",
  attrs: { id },
  children: links.map((attrs) => ({ tag: "link", attrs })),
  injectTo: "head",
});

const relationOf = (file: string): Record<string, string> =>
  file.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" };

function linkHeader(file: string): string {
  const relation = Object.entries(relationOf(file)).map((pair) => pair.join("="));
  return [`<${file}>`, ...relation, "crossorigin"].join("; ");
}

export const preloads: Plugin = {
  name: "preloads",
  transformIndexHtml: {
    order: "post",
    handler(_, { bundle = {} }) {
      const files = Object.keys(bundle);
      const preload = (names: RegExp): HtmlTagDescriptor["attrs"][] =>
        files
          .filter((file) => names.test(file))
          .map((file) => ({ ...relationOf(file), crossorigin: true, href: `/${file}` }));
      const worker = files
        .filter((file) => WORKER.test(file))
        .map((file) => ({ "data-part": WORKER.exec(file)?.[1], href: `/${file}` }));
      // `worker/page.ts` opens the first for a table's link, and `web/pages/ahead.ts` the others.
      return [
        template("table-files", preload(ROOM)),
        template("engine-files", preload(ENGINE)),
        template("worker-files", worker),
      ];
    },
  },
  // A browser acts on a header before it has a parser for the page.
  writeBundle({ dir = "" }, { "index.html": page }) {
    const files = (page?.type === "asset" && String(page.source).match(FIRST)) || [];
    appendFileSync(join(dir, "_headers"), `\n/\n  Link: ${files.map(linkHeader).join(", ")}\n`);
  },
};
