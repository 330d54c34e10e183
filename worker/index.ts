import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { api } from "./api.ts";
import type { Env } from "./env.ts";
import { failure } from "./http.ts";
import { logFault } from "./log.ts";
import { tablePage } from "./page.ts";

export { Lobby } from "./lobby.ts";
export { Allowance } from "./player/allowance.ts";
export { Player } from "./player/player.ts";
export { Table } from "./table.ts";

/** Every address that the Worker answers may hold a table's link. `_headers` covers the rest. */
const PRIVATE_HEADERS = {
  "Cache-Control": "no-store",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "X-Robots-Tag": "noindex, nofollow",
};

/** A file that is gone must not be answered with the page, which a browser would keep as it. */
const NOT_A_PAGE = /^\/(api|assets)(\/|$)|\.\w+$/;

export default new Hono<{ Bindings: Env }>()
  .use(async (call, next) => {
    await next();
    if (call.res.status === 101) return;
    for (const [name, value] of Object.entries(PRIVATE_HEADERS)) call.header(name, value);
  })
  .route("/api", api)
  .get("/t/:id/*", ({ req, env }) => tablePage(req.raw, env, req.param("id")))
  .notFound(({ req, env }) =>
    req.method !== "GET" || NOT_A_PAGE.test(req.path)
      ? failure(404, "api/not-found")
      : env.ASSETS.fetch(new URL("/", req.url)),
  )
  .onError((fault, call) => {
    const refused = fault instanceof HTTPException;
    if (!refused) logFault("request", fault);
    const answer = refused ? fault.getResponse() : failure(503, "api/unavailable");
    // This keeps a cookie that was set before the fault.
    return call.newResponse(answer.body, answer);
  });
