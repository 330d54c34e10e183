/** What a move is sure to do. It is worked out from the view, so it cannot tell what is hidden. */
import { at } from "../../lists.ts";
import { seeded } from "../../random/random.ts";
import type { Seat } from "../game.ts";
import { draftOf } from "./draft.ts";
import type { Move } from "./moves.ts";
import { act } from "./rules.ts";
import { linger, tidy } from "./turn.ts";
import type { Ending, View } from "./types.ts";
import { imagine } from "./view.ts";

export interface Preview {
  health: number;
  progress: number;
  cleared: string[];
  spawned: number;
  freezes: number;
  steals: number;
  debts: number;
  ending: Ending | null;
}

export function preview(view: View, seat: Seat, move: Move): Preview {
  const random = seeded(0);
  const draft = draftOf(imagine(view, random), random);
  const { state, events } = draft;
  act(draft, seat, move);
  if (move.type === "endTurn") for (const step of [linger, tidy]) if (!state.ending) step(draft);
  const [before, after] = [at(view.players, seat), at(state.players, seat)];
  return {
    health: state.health - view.health,
    progress: events.reduce(
      (total, event) => total + (event.type === "struck" ? event.amount : 0),
      0,
    ),
    cleared: events.flatMap((event) => (event.type === "cleared" ? event.kind : [])),
    spawned: events.reduce(
      (total, event) => total + (event.type === "spawned" ? event.count : 0),
      0,
    ),
    freezes: after.freezes - before.freezes,
    steals: after.steals - before.steals,
    debts: events.filter((event) => event.type === "gained" && event.seat === seat).length,
    ending: state.ending,
  };
}
