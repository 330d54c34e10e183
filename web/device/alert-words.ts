/** The service worker has no catalogues, so the page leaves it an alert's words in its own language. */
import { get, set } from "idb-keyval";
import type { Alert } from "#shared/protocol/alerts.ts";

type AlertWords = Record<Alert["kind"], string> & { games: Record<string, string> };

export const keepAlertWords = (words: AlertWords): Promise<void> => set("alert-words", words);

/** Every push must show something, even where storage has lost the words. */
export async function wordAlert(alert: Alert): Promise<{ title: string; body: string }> {
  const words = await get<AlertWords>("alert-words").catch(() => undefined);
  const title = [alert.name, words?.games[alert.game]].filter(Boolean).join(" · ") || "Tableside";
  const kinds = alert.kind === "start" && alert.due ? (["start", "turn"] as const) : [alert.kind];
  const body = kinds.map((kind) => words?.[kind] ?? "").join(" ");
  return { title, body: body.replace("{name}", () => alert.from ?? "") };
}
