/** The page behind a table's link. It is the site's one page, with a preview that names the game. */
import { findGame } from "#shared/games/index.ts";
import type { TableStatus } from "#shared/protocol/api.ts";
import type { Env } from "./env.ts";
import { logFault } from "./log.ts";
import { lookUp } from "./lookup.ts";

/** Null for no such table. The page must load even when its table cannot be reached. */
async function titleAt(
  request: Request,
  env: Env,
  code: string,
): Promise<string | null | undefined> {
  try {
    const found = await lookUp(request, env, code, (table) => table.status());
    if (!found.ok) return found.status === 404 ? null : undefined;
    const status: TableStatus = JSON.parse(found.answer);
    return findGame(status.game)?.title;
  } catch (fault) {
    logFault("preview", fault);
    return undefined;
  }
}

export async function tablePage(request: Request, env: Env, code: string): Promise<Response> {
  const [site, title] = await Promise.all([
    env.ASSETS.fetch(new URL("/", request.url)),
    titleAt(request, env, code),
  ]);
  const page = new Response(site.body, {
    headers: site.headers,
    status: title === null ? 404 : 200,
  });
  page.headers.delete("ETag");
  if (!title) return page;

  const heading = `${title} on Tableside`;
  const invitation = `Join this game of ${title}. No account, nothing to install.`;
  const content = (text: string): HTMLRewriterElementContentHandlers => ({
    element: (meta) => void meta.setAttribute("content", text),
  });
  return new HTMLRewriter()
    .on("head > title", { element: (element) => void element.setInnerContent(heading) })
    .on('meta[property="og:title"]', content(heading))
    .on('meta[property="og:description"]', content(invitation))
    .on('meta[name="description"]', content(invitation))
    .transform(page);
}
