/** What the panels remember of the game on screen, beyond its present view. */
import { signal } from "@preact/signals";
import type { Seat } from "#shared/games/game.ts";
import type { Play } from "#web/table/play.ts";
import type { RuleKey } from "../house-rules.ts";
import type { Golf } from "../types.ts";
import { rulesInEffect } from "./rules-in-effect.ts";

const ANNOUNCEMENT_MS = 3000;

export const litRules = signal<readonly RuleKey[]>([]);
export const announcement = signal<{ seat: Seat; knocked: boolean; out: boolean } | null>(null);

/** Keeps both up to date, until the function that it returns is called. */
export function followRecent(play: Play<Golf>): () => void {
  let before = play.shown.peek().view;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = play.shown.subscribe(({ view, events }) => {
    litRules.value = rulesInEffect(events, before, view);
    before = view;

    const knock = events.find((event) => event.type === "knocked");
    const out = events.find((event) => event.type === "wentOut");
    const seat = (knock ?? out)?.seat;
    if (seat === undefined) return;
    announcement.value = { seat, knocked: knock !== undefined, out: out !== undefined };
    clearTimeout(timer);
    timer = setTimeout(() => {
      announcement.value = null;
    }, ANNOUNCEMENT_MS);
  });
  return () => {
    stop();
    clearTimeout(timer);
    litRules.value = [];
    announcement.value = null;
  };
}
