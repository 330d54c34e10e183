import type { ApiFailure } from "#shared/protocol/api.ts";
import { describeError, type ErrorCode } from "#shared/protocol/errors.ts";

export function failure(status: number, code: ErrorCode, detail?: string): Response {
  const body: ApiFailure = { error: describeError(code, detail) };
  return Response.json(body, { status });
}

export const jsonText = (json: string): Response =>
  new Response(json, { headers: { "Content-Type": "application/json" } });

/** On Cloudflare a compatibility flag declines compression. In local workerd, this header does. */
export const switchProtocols = (webSocket: WebSocket): Response =>
  new Response(null, { status: 101, webSocket, headers: { "Sec-WebSocket-Extensions": "none" } });

/** The address as the client knows it. Behind a proxy that ends TLS, the request itself says http. */
export function publicUrl(request: Request): URL {
  const url = new URL(request.url);
  if (request.headers.get("X-Forwarded-Proto") === "https") url.protocol = "https:";
  return url;
}
