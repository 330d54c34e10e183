/**
 * Keeps an open page on the server's build. A reload loses nothing: the key is on the device, so the
 * new page comes back to the same seat.
 */
import * as v from "valibot";
import { stored } from "./device/storage.ts";

/** A build is named by its first script, whose hash covers every other file. */
export const OWN_BUILD = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";

const ANSWER_MS = 3000;
/** How long nobody must have touched the page for a moment to be quiet. */
const QUIET_MS = { idle: 3000, busy: 120_000 };
/** A reload can bring the same stale copy, from a cache, and must not then loop. */
const RETRY_MS = 30_000;
const YOUNG_MS = 2000;

const lastReload = stored(
  "reload",
  v.nullable(v.object({ from: v.string(), at: v.number() })),
  null,
  {
    area: "sessionStorage",
    portable: false,
  },
);
const unanswered = new Set<Promise<unknown>>();
let touchedAt = 0;
let held = false;

for (const type of ["pointerdown", "pointerup", "pointercancel", "keydown", "input", "wheel"])
  addEventListener(
    type,
    () => {
      touchedAt = performance.now();
      held = type === "pointerdown";
    },
    { capture: true, passive: true },
  );

/** No moment is quiet until this has settled. */
export function holdReload<Value>(work: Promise<Value>): Promise<Value> {
  unanswered.add(work);
  return work.finally(() => unanswered.delete(work));
}

/** Null when the server does not say. The file is static, so asking is free on Cloudflare. */
export const serverBuild = (): Promise<string | null> =>
  fetch("/build.json", { cache: "no-store", signal: AbortSignal.timeout(ANSWER_MS) })
    .then(async (response) => v.parse(v.object({ build: v.string() }), await response.json()).build)
    .catch(() => null);

const isStale = async (): Promise<boolean> => ![null, OWN_BUILD].includes(await serverBuild());

function isQuiet(): boolean {
  const field = document.activeElement;
  const typing = field instanceof HTMLInputElement && field.type === "text" && !field.readOnly;
  const busy = held || unanswered.size > 0 || (typing && field.value !== "");
  return performance.now() - touchedAt > QUIET_MS[busy ? "busy" : "idle"];
}

function mayReload(): boolean {
  const last = lastReload.peek();
  const tried = last?.from === OWN_BUILD && Math.abs(Date.now() - last.at) < RETRY_MS;
  return !tried && performance.now() > YOUNG_MS;
}

async function until(isTime: () => boolean): Promise<void> {
  while (!isTime()) await new Promise((wake) => setTimeout(wake, 250));
}

/** It never settles, so whatever waits for it shows no failure in the meantime. */
export async function reload(): Promise<never> {
  await until(mayReload);
  lastReload.value = { from: OWN_BUILD, at: Date.now() };
  location.reload();
  return new Promise(() => {});
}

/** For a page that still works. */
export async function reloadWhenQuietIfStale(): Promise<void> {
  // It asks again after each wait: with the server gone, a reload would leave no page at all.
  const isTime = (): boolean => mayReload() && isQuiet();
  while (await isStale()) await (isTime() ? reload() : until(isTime));
}

/** For a page that has failed. It settles only if a newer build is not the cause. */
export async function reloadIfStale(): Promise<void> {
  if (await isStale()) await reload();
}
