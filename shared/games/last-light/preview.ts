/**
 * What a move will do. The rules themselves play it on several guesses at the order of the piles, so
 * it follows any new content, and cannot tell what is hidden. Where the guesses differ, it says so.
 */

import type { Seat } from "#shared/games/game.ts";
import { at, best, range, sum } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";
import { cardKind } from "./content/index.ts";
import { type Draft, draftOf } from "./draft.ts";
import { applyAll } from "./effects.ts";
import type { Move, PlayMove } from "./moves.ts";
import { act, moveOn } from "./rules.ts";
import type { Ending, Event, View } from "./types.ts";
import { imagine } from "./view.ts";

const GUESSES = 12;

/** For the whole team. */
interface Consequences {
  health: number;
  light: number;
  progress: number;
  cleared: string[];
  repelled: string[];
  hazards: number;
  /** Cards that are frozen or stolen at once. */
  frozen: number;
  stolen: number;
  /** Blows that are left pending, which a guard may yet cancel. */
  freezes: number;
  steals: number;
  debts: number;
  ending: Ending | null;
}

export interface Preview extends Consequences {
  /** If not, it depends on the cards to come, and this is the worst that was found. */
  sure: boolean;
  /** Whether others are still acting in the turn that it ends. It supposes that they do no more. */
  early: boolean;
}

function guess(view: View, seed: number): Draft {
  const random = seeded(seed);
  return draftOf(imagine(view, random), random);
}

function consequences(view: View, { state, events }: Draft): Consequences {
  const count = (type: Event["type"]): number => events.filter((each) => each.type === type).length;
  const kinds = (type: "cleared" | "repelled"): string[] =>
    events.flatMap((event) => (event.type === type ? event.kind : []));
  const added = (stock: "freezes" | "steals"): number =>
    sum(state.players.map((own, seat) => Math.max(0, own[stock] - at(view.players, seat)[stock])));
  return {
    health: state.health - view.health,
    light: state.light - view.light,
    progress: sum(events.map((event) => (event.type === "struck" ? event.amount : 0))),
    cleared: kinds("cleared"),
    repelled: kinds("repelled"),
    hazards: sum(events.map((event) => ("count" in event ? event.count : 0))),
    frozen: count("froze"),
    stolen: count("stolen"),
    freezes: added("freezes"),
    steals: added("steals"),
    debts: count("gained"),
    ending: state.ending,
  };
}

const harmOf = ({ ending, health }: Consequences): number =>
  ending === null ? -health : (ending === "won" ? -1 : 1) * Number.MAX_SAFE_INTEGER;

export function preview(view: View, seat: Seat, move: Move): Preview {
  const ends = move.type === "endTurn";
  const found = range(GUESSES).map((seed) => {
    const draft = guess(view, seed);
    act(draft, seat, move);
    if (ends) moveOn(draft);
    return consequences(view, draft);
  });
  return {
    ...best(found, harmOf),
    sure: new Set(found.map((each) => JSON.stringify(each))).size === 1,
    early: ends && view.players.some(({ ended }, other) => other !== seat && !ended),
  };
}

/** Whether a card would be spent on nothing. One with no effects is played to be rid of it. */
export function isWasted(
  view: View,
  seat: Seat,
  { card, option, targets, swept }: PlayMove,
): boolean {
  const held = at(view.players, seat).hand.find(({ id }) => id === card);
  const effects = held && cardKind(held.kind).options[option];
  if (!effects?.length) return false;
  const draft = guess(view, 0);
  const before = JSON.stringify(draft.state);
  applyAll(draft, effects, { seat, targets, swept });
  return JSON.stringify(draft.state) === before;
}
