/** Posting one alert to one device's push service. */

import { buildPushPayload } from "@block65/webcrypto-web-push";
import { base64urlnopad } from "@scure/base";
import type { Alert, Subscription } from "#shared/protocol/alerts.ts";
import { TURN_SECONDS, WAITS } from "#shared/protocol/limits.ts";
import { hashSecret } from "#shared/table/table.ts";

/** In base64url. Each person has a pair of their own, so no object is shared and no secret is set up. */
export interface VapidKeys {
  publicKey: string;
  privateKey: string;
}

/** A device that gets alerts. It keeps the keys that it subscribed with, whoever it is joined to. */
export interface Push extends Subscription {
  vapid: VapidKeys & { subject: string };
  /** Its service has asked to be left alone until then. */
  notBefore?: number;
}

const USUAL_REST_SECONDS = 60;

/** Chrome's, Firefox's, Safari's and Edge's. The server posts to no other host. */
const PUSH_HOSTS =
  /^(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|[\w.-]+\.(push\.apple|notify\.windows)\.com)$/;

export function isPushService(endpoint: string): boolean {
  const url = URL.parse(endpoint);
  return url?.protocol === "https:" && !url.username && !url.password && PUSH_HOSTS.test(url.host);
}

export async function makeVapidKeys(): Promise<VapidKeys> {
  const pair = await crypto.subtle.generateKey({ name: "ECDSA", namedCurve: "P-256" }, true, [
    "sign",
  ]);
  const jwk = "privateKey" in pair && (await crypto.subtle.exportKey("jwk", pair.privateKey));
  const raw = "publicKey" in pair && (await crypto.subtle.exportKey("raw", pair.publicKey));
  if (!(raw instanceof ArrayBuffer) || !jwk || jwk instanceof ArrayBuffer || !jwk.d)
    throw new Error("No key pair was made");
  return { publicKey: base64urlnopad.encode(new Uint8Array(raw)), privateKey: jwk.d };
}

/** `Retry-After` is seconds or a date. */
function restUntil(header: string | null, now: number): number {
  const asked = /^\d+$/.test(header ?? "") ? now + Number(header) * 1000 : Date.parse(header ?? "");
  return Math.min(asked || now + USUAL_REST_SECONDS * 1000, now + TURN_SECONDS.day * 1000);
}

/** Gives what to keep of the device: the same, a resting one, or null if it is gone. Nothing is sent twice. */
export async function post(push: Push, alert: Alert): Promise<Push | null> {
  const { endpoint, keys, vapid, notBefore = 0 } = push;
  if (notBefore > Date.now()) return push;
  // A newer alert of one topic replaces one that is undelivered. The service must not learn the link.
  const topic = hashSecret(`${alert.table}/${keys.auth}`);
  const request = await buildPushPayload(
    { data: { ...alert }, options: { ttl: TURN_SECONDS.day, topic, urgency: "high" } },
    { endpoint, keys, expirationTime: null },
    vapid,
  );
  const signal = AbortSignal.timeout(WAITS.pushSeconds * 1000);
  const { status, headers, body } = await fetch(endpoint, {
    ...request,
    redirect: "manual",
    signal,
  });
  await body?.cancel();
  if (status === 404 || status === 410) return null;
  if (status === 429)
    return { ...push, notBefore: restUntil(headers.get("Retry-After"), Date.now()) };
  if (status >= 300) throw Object.assign(new Error(), { name: `Status ${status}` });
  return push;
}
