/** What a request must pass before a route sees it. */
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { LIMITS } from "#shared/protocol/limits.ts";
import { addressOf } from "./address.ts";
import type { Env } from "./env.ts";
import { failure } from "./http.ts";

type Guard = MiddlewareHandler<{ Bindings: Env }>;

/** A browser names the page behind a request. A terminal names none, and is let through. */
export const sameOrigin: Guard = async ({ req }, next) => {
  const origin = req.header("Origin");
  const foreign = origin !== undefined && URL.parse(origin)?.host !== new URL(req.url).host;
  return foreign ? failure(403, "api/foreign-origin") : next();
};

export const smallBody: Guard = bodyLimit({
  maxSize: LIMITS.frameSize,
  onError: () => failure(413, "api/too-large"),
});

export const fewNewTables: Guard = async ({ req, env }, next) => {
  const { success } = await env.NEW_TABLES.limit({ key: addressOf(req.raw) });
  return success ? next() : failure(429, "api/too-many-tables");
};

export const socketOnly: Guard = async ({ req }, next) =>
  req.header("Upgrade")?.toLowerCase() === "websocket" ? next() : failure(426, "api/not-a-socket");
