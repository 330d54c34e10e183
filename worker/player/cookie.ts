/** The cookie that gives a key back to a browser that has emptied its storage, and does no more. */
import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import * as v from "valibot";
import { KNOWN_COOKIE } from "#shared/protocol/cookie.ts";
import { Secret } from "#shared/protocol/fields.ts";
import { publicUrl } from "../http.ts";

/** The longest that a browser allows. Each use renews it. */
const KEPT_SECONDS = 400 * 86_400;

/**
 * With `__Host-`, no neighbouring site can plant one. Plain HTTP has no such thing, and there all
 * ports of a host share cookies, so the name holds the port and the path is narrow.
 */
function placeOf({ req }: Context): { name: string; path: string; secure: boolean } {
  const { protocol, port } = publicUrl(req.raw);
  return protocol === "https:"
    ? { name: `__Host-tableside-key${port}`, path: "/", secure: true }
    : { name: `tableside-key${port}`, path: "/api/player/recall", secure: false };
}

/** Null takes it away. */
export function setKeyCookie(call: Context, key: string | null): void {
  const { name, path, secure } = placeOf(call);
  const shared = { secure, maxAge: key ? KEPT_SECONDS : 0 };
  setCookie(call, name, key ?? "", { ...shared, path, httpOnly: true, sameSite: "Strict" });
  // Some browsers hide a strict cookie from a page that was opened by a link in another site.
  const known = KNOWN_COOKIE + publicUrl(call.req.raw).port;
  setCookie(call, known, "1", { ...shared, path: "/", sameSite: "Lax" });
}

export function keyInCookie(call: Context): string | null {
  const key = getCookie(call, placeOf(call).name);
  return v.is(Secret, key) ? key : null;
}
