/** Turning this device's alerts on and off, and keeping them working. */

import * as v from "valibot";
import { DAY_MS } from "#shared/numbers.ts";
import { type Result, refuse } from "#shared/result.ts";
import { t } from "#shared/text/message.ts";
import { call } from "#web/connection/api.ts";
import { keepAlertWords } from "#web/device/alert-words.ts";
import { stored } from "#web/device/storage.ts";
import { games } from "#web/games/index.ts";
import { deviceKey } from "#web/identity.ts";
import { waitAtMost } from "#web/patience.ts";

/** After "Not now", or turning them off, alerts are not offered for this long. */
const QUIET_MS = 30 * DAY_MS;
/** A first visit's service worker has the whole site to fetch before it is ready. */
const PATIENCE_MS = 60_000;

/** `at` is when they were declined, or when the server was last told of this device. */
const Choice = v.object({ on: v.boolean(), at: v.number() });
const choice = stored("alerts", Choice, { on: false, at: 0 }, { portable: false });

const permission = (): NotificationPermission | undefined => window.Notification?.permission;

export const alertsAreOn = (): boolean => choice.value.on && permission() === "granted";

export const mayOfferAlerts = (): boolean =>
  !alertsAreOn() &&
  permission() !== "denied" &&
  (choice.value.on || Date.now() - choice.value.at > QUIET_MS);

export function declineAlerts(): void {
  choice.value = { on: false, at: Date.now() };
}

/** Where alerts cannot work: what would make them. */
export function obstacle(): string | null {
  if (!isSecureContext)
    return t(
      "Alerts need HTTPS. Ask whoever runs this site for an address that starts with https://.",
    );
  // Only Safari has `standalone`, and on an iPhone or iPad it has push only in an installed app.
  if (!("PushManager" in window) && "standalone" in navigator)
    return t(
      "On an iPhone or iPad, tap Share, then Add to Home Screen, and open Tableside from there.",
    );
  if (!("PushManager" in window && "serviceWorker" in navigator))
    return t(
      "This window cannot show alerts. Open the site in an ordinary window of Chrome, Edge, Firefox or Safari.",
    );
  if (permission() === "denied")
    return t(
      "Your browser blocks alerts from this site. Allow notifications in its settings for the site.",
    );
  return null;
}

const keepWords = (): Promise<void> =>
  keepAlertWords({
    turn: t("It is your turn."),
    start: t("The game has started."),
    // The service worker puts the name in.
    nudge: t("{name} is waiting for you.", { name: "{name}" }),
    games: Object.fromEntries(Object.entries(games).map(([id, entry]) => [id, entry.blurb().name])),
  });

async function subscribeWith(applicationServerKey: string): Promise<PushSubscription> {
  const pushManager = (await waitAtMost(PATIENCE_MS, navigator.serviceWorker.ready))?.pushManager;
  if (!pushManager) throw new Error("The service worker has not started");
  const subscribe = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  await keepWords();
  return subscribe().catch(async (fault) => {
    // The device has become another person since it subscribed, and so has another key.
    if (fault.name !== "InvalidStateError") throw fault;
    await (await pushManager.getSubscription())?.unsubscribe();
    return subscribe();
  });
}

async function subscribe(): Promise<Result<object>> {
  const synced = await (await import("./sync.ts")).syncNow();
  if (!synced.ok) return synced;
  const key = deviceKey();
  const vapid = await call<{ publicKey: string }>("/player/push-key", { key });
  if (!vapid.ok) return vapid;
  const subscription = await subscribeWith(vapid.publicKey).catch(() => null);
  if (!subscription) return refuse("device/no-push");
  const told = await call("/player/subscribe", { key, subscription });
  if (told.ok) choice.value = { on: true, at: Date.now() };
  return told;
}

/** A browser asks its question only in answer to a touch, so call this straight from one. */
export async function turnAlertsOn(): Promise<Result<object>> {
  const granted = (await Notification.requestPermission()) === "granted";
  return granted ? subscribe() : refuse("device/no-push");
}

/** If the server cannot be told, it learns from the push service at the next alert. */
export async function turnAlertsOff(): Promise<void> {
  declineAlerts();
  const registration = await navigator.serviceWorker?.getRegistration();
  const subscription = await registration?.pushManager?.getSubscription();
  if (!subscription) return;
  await subscription.unsubscribe();
  await call("/player/unsubscribe", { key: deviceKey(), endpoint: subscription.endpoint });
}

/** A browser may change its subscription, and a service may drop one, so it is told again each day of use. */
export async function renewAlerts(): Promise<void> {
  if (!alertsAreOn()) return;
  if (Date.now() - choice.peek().at < DAY_MS) return keepWords();
  const renewed = await subscribe();
  if (!renewed.ok && renewed.error.code === "player/unknown") await turnAlertsOff();
}
