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

/** What a cookie answers goes only to a page of the site, which always names itself in a POST. */
export const ownPageOnly: Guard = async ({ req }, next) => {
  const own = req.header("Origin") && (req.header("Sec-Fetch-Site") ?? "same-origin");
  return own === "same-origin" ? next() : failure(403, "api/foreign-origin");
};

export const bodyOfAtMost = (maxSize: number): Guard =>
  bodyLimit({ maxSize, onError: () => failure(413, "api/too-large") });

export const smallBody: Guard = bodyOfAtMost(LIMITS.frameSize);

export const fewPlayerCalls: Guard = async ({ req, env }, next) => {
  const { success } = await env.PLAYER_CALLS.limit({ key: addressOf(req.raw) });
  return success ? next() : failure(429, "player/busy");
};

export const fewNewTables: Guard = async ({ req, env }, next) => {
  const { success } = await env.NEW_TABLES.limit({ key: addressOf(req.raw) });
  return success ? next() : failure(429, "api/too-many-tables");
};

export const socketOnly: Guard = async ({ req }, next) =>
  req.header("Upgrade")?.toLowerCase() === "websocket" ? next() : failure(426, "api/not-a-socket");
