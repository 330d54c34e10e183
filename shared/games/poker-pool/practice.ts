/** A table for one, with no misses and no end, at which any shot can be taken back. */
import type { Random } from "#shared/random/random.ts";
import type { Result } from "#shared/result.ts";
import { USUAL_FEEL } from "./feel.ts";
import type { Move } from "./moves.ts";
import { play } from "./rules.ts";
import { setUpSolo } from "./setup.ts";
import type { Event, State } from "./types.ts";

export interface Practice {
  state: State;
  /** The table before each shot, the latest last. */
  past: State[];
}

const MOST_UNDOS = 200;

export const startPractice = (random: Random): Practice => ({
  state: setUpSolo(random, USUAL_FEEL),
  past: [],
});

export function playPractice(
  { state, past }: Practice,
  move: Move,
  random: Random,
): Result<{ practice: Practice; events: Event[] }> {
  const played = play(state, 0, move, random);
  if (!played.ok) return played;
  const kept = move.type === "shoot" ? [...past, state].slice(-MOST_UNDOS) : past;
  return { ok: true, practice: { state: played.state, past: kept }, events: played.events };
}

/** Takes back the last shot, with any choices that it led to. */
export const undo = ({ state, past }: Practice): Practice => ({
  state: past.at(-1) ?? state,
  past: past.slice(0, -1),
});

export const takeBallInHand = ({ state, past }: Practice): Practice => ({
  state: state.phase === "shot" ? { ...state, inHand: "anywhere" } : state,
  past,
});
