/** The service worker's part in alerts: showing one, and opening its table. */
import type { Alert } from "#shared/protocol/alerts.ts";
import { wordAlert } from "./device/alert-words.ts";
import { noteWaiting } from "./device/badge.ts";

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  push: Lasting & { data: { json(): Alert } | null };
  notificationclick: Lasting & { notification: Notification };
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { type: "window" }): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener<Type extends keyof Events>(
    type: Type,
    hear: (event: Events[Type]) => void,
  ): void;
};

async function show(alert: Alert): Promise<void> {
  const { title, body } = await wordAlert(alert);
  // One tag for each table, so that an alert replaces the one before, and is still heard.
  const options = { body, tag: alert.table, renotify: true, icon: "/icon-192.png" };
  await self.registration.showNotification(title, options);
  await noteWaiting(alert.table, alert.due);
}

async function open(table: string): Promise<unknown> {
  const path = `/t/${table}`;
  const pages = await self.clients.matchAll({ type: "window" });
  const page = pages.find(({ url }) => new URL(url).pathname === path);
  return page ? page.focus() : self.clients.openWindow(path);
}

export function hearAlerts(): void {
  self.addEventListener("push", (event) => {
    if (event.data) event.waitUntil(show(event.data.json()));
  });
  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.tag));
  });
}
