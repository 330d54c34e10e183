/** How much of a slow game its player has seen: all up to their last move, and what was shown here. */
import * as v from "valibot";
import type { Progress, StateFrame } from "#shared/protocol/frames.ts";
import { stored } from "#web/device/storage.ts";

const GAMES_KEPT = 40;

const Seen = v.object({ id: v.string(), moves: v.number(), rounds: v.number() });
const games = stored("seen", v.array(Seen), [], { portable: false });

const shownIn = (id: string): Progress =>
  games.value.find((each) => each.id === id) ?? { moves: 0, rounds: 0 };

/** Null unless the viewer plays in a slow game. `id` is the `Play`'s. */
export function seenOf(id: string, { lastMove }: Pick<StateFrame, "lastMove">): Progress | null {
  if (!lastMove) return null;
  const { moves, rounds } = shownIn(id);
  return { moves: Math.max(moves, lastMove.moves), rounds: Math.max(rounds, lastMove.rounds) };
}

export function markSeen(id: string, progress: Partial<Progress>): void {
  const others = games.peek().filter((each) => each.id !== id);
  games.value = [{ ...shownIn(id), ...progress, id }, ...others].slice(0, GAMES_KEPT);
}

/** A move counts as seen if it came to a page in sight, with none missed before it. */
export function watchMove(id: string, frame: StateFrame): void {
  const seen = seenOf(id, frame);
  const watched = frame.by !== undefined && !document.hidden;
  if (seen && frame.moves <= seen.moves + Number(watched)) markSeen(id, { moves: frame.moves });
}
