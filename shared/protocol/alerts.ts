/** Web Push: how a device asks for alerts, and what one holds. */
import * as v from "valibot";
import { Secret } from "./fields.ts";

/** All that an alert says. Anyone with the table's link may know as much, and none of it is a card. */
export interface Alert {
  kind: "turn" | "start" | "nudge";
  table: string;
  game: string;
  /** What the host has called the group. */
  name?: string;
  /** Who nudged. */
  from?: string;
  /** Whether the game is waiting for this person. */
  due: boolean;
}

const Endpoint = v.pipe(v.string(), v.maxLength(2048));
const base64url = (length: number) =>
  v.pipe(v.string(), v.regex(new RegExp(`^[\\w-]{${length}}={0,2}$`)));

/** A browser's `PushSubscription.toJSON()`. */
const Subscription = v.object({
  endpoint: Endpoint,
  keys: v.object({ p256dh: base64url(87), auth: base64url(22) }),
});
export type Subscription = v.InferOutput<typeof Subscription>;

export const Subscribe = v.object({ key: Secret, subscription: Subscription });
export const Unsubscribe = v.object({ key: Secret, endpoint: Endpoint });
