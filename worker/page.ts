/** The page behind a table's link. It is the site's one page, with a preview that names the group and the game. */
import { findGame } from "#shared/games/index.ts";
import type { TableStatus } from "#shared/protocol/api.ts";
import type { Env } from "./env.ts";
import { logFault } from "./log.ts";
import { lookUp } from "./lookup.ts";

/** Null for no such table. The page must load even when its table cannot be reached. */
async function statusAt(
  request: Request,
  env: Env,
  code: string,
): Promise<TableStatus | null | undefined> {
  try {
    const found = await lookUp(request, env, code, (table) => table.status());
    if (!found.ok) return found.error.code === "table/not-found" ? null : undefined;
    return JSON.parse(found.answer);
  } catch (fault) {
    logFault("preview", fault);
    return undefined;
  }
}

export async function tablePage(request: Request, env: Env, code: string): Promise<Response> {
  const [site, status] = await Promise.all([
    env.ASSETS.fetch(new URL("/", request.url)),
    statusAt(request, env, code),
  ]);
  const page = new Response(site.body, {
    headers: site.headers,
    status: status === null ? 404 : 200,
  });
  page.headers.delete("ETag");
  const title = status && findGame(status.game)?.title;
  if (!title) return page;

  const heading = `${status.name ? `${status.name}: ` : ""}${title} on Tableside`;
  const invitation = `Join this game of ${title}. No account, nothing to install.`;
  // The rewriter escapes an attribute's quotes, but not its ampersands.
  const content = (text: string): HTMLRewriterElementContentHandlers => ({
    element: (meta) => void meta.setAttribute("content", text.replaceAll("&", "&amp;")),
  });
  return new HTMLRewriter()
    .on("head > title", { element: (element) => void element.setInnerContent(heading) })
    .on('meta[property="og:title"]', content(heading))
    .on('meta[property="og:description"]', content(invitation))
    .on('meta[name="description"]', content(invitation))
    .transform(page);
}
