/** The named opponents as a ladder. Each plays with a cue of their own, which beating them wins. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { OPPONENTS, type Opponent } from "#shared/games/poker-pool/bots/skills.ts";
import { feelOf, isSameFeel, USUAL_FEEL } from "#shared/games/poker-pool/feel.ts";
import { beaten, chosenCue } from "./progress.ts";
import type { PokerPool } from "./types.ts";

export interface Finish {
  butt: string;
  inlay: string;
}

const HOUSE_CUE: Finish = { butt: "#3b1d12", inlay: "#d9b077" };

const CUES: Record<Opponent, Finish> = {
  pip: { butt: "#3f9d4b", inlay: "#ffe66b" },
  chalky: { butt: "#2f6fc4", inlay: "#e8f3ff" },
  rosa: { butt: "#b8233f", inlay: "#ffc2cf" },
  banks: { butt: "#15151c", inlay: "#d4dae6" },
  duchess: { butt: "#5d2a9c", inlay: "#ffd36b" },
  shark: { butt: "#e9eef2", inlay: "#0fb5c9" },
};

export const isRival = (bot: unknown): bot is Opponent => v.is(v.picklist(OPPONENTS), bot);

export const finishOf = (owner: unknown): Finish => (isRival(owner) ? CUES[owner] : HOUSE_CUE);

/** The weakest who is still unbeaten, if any is. */
export const nextRival = (): Opponent | undefined =>
  OPPONENTS.find((rival) => !beaten.value.includes(rival));

/** The game that won the newest cue, if this page has seen it. */
export const cueWonIn = signal<string | null>(null);

/** A first win over a rival, on the usual table, earns their cue. */
export function noteWin(id: string, view: PokerPool["view"], [loser]: string[]): void {
  if (!isRival(loser) || beaten.peek().includes(loser)) return;
  if (!isSameFeel(feelOf(view), USUAL_FEEL)) return;
  beaten.value = [...beaten.peek(), loser];
  chosenCue.value = loser;
  cueWonIn.value = id;
}
