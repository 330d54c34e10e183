/** Names in the HTML the files that would otherwise be found only after a round trip or three. */
import type { HtmlTagDescriptor, Plugin } from "vite";

const ROOM = /^assets\/room-/;
const WORKER = /^assets\/worker\.([\w-]+)\./;

const template = (id: string, links: HtmlTagDescriptor["attrs"][]): HtmlTagDescriptor => ({
  tag: "template",
  attrs: { id },
  children: links.map((attrs) => ({ tag: "link", attrs })),
  injectTo: "head",
});

export const preloads: Plugin = {
  name: "preloads",
  transformIndexHtml: {
    order: "post",
    handler(_, { bundle = {} }) {
      const files = Object.keys(bundle);
      const room = files
        .filter((file) => ROOM.test(file))
        .map((file) => ({
          ...(file.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" }),
          crossorigin: true,
          href: `/${file}`,
        }));
      const worker = files
        .filter((file) => WORKER.test(file))
        .map((file) => ({ "data-part": WORKER.exec(file)?.[1], href: `/${file}` }));
      // `worker/page.ts` opens the first for a table's link, and `web/pages/launch.ts` reads the second.
      return [template("table-files", room), template("worker-files", worker)];
    },
  },
};
