/**
 * What a move will do. The rules themselves play it on several guesses at the order of the piles, so
 * it follows any new content, and cannot tell what is hidden. Where the guesses differ, it says so.
 */

import type { Seat } from "#shared/games/game.ts";
import { at, best, range, sum } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";
import type { Effect } from "./content/effects.ts";
import { cardKind } from "./content/index.ts";
import { deckOf, needOf } from "./counts.ts";
import { type Draft, draftOf } from "./draft.ts";
import { applyAll } from "./effects.ts";
import { lastingOf } from "./lasting.ts";
import { effectsOf, type Move, type PlayMove } from "./moves.ts";
import { act, moveOn, reversible } from "./rules.ts";
import type { Ending, Event, State, View } from "./types.ts";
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
  /** Cards that join a deck unasked, such as Debts. */
  gained: string[];
  /** What hazards become, and the hazards that go off. */
  grown: string[];
  burst: string[];
  /** How often a gauge overflows to some effect, as heat does. */
  flares: number;
  ending: Ending | null;
}

export interface Preview extends Consequences {
  /** If not, it depends on the cards to come, and this is the worst that was found. */
  sure: boolean;
  /** Whether others are still acting in the turn that it ends. It supposes that they do no more. */
  early: boolean;
}

const hurtsWhenDrawn = (kind: string): number =>
  Number(cardKind(kind).drawn?.some(({ does }) => does === "hurt") ?? false);

/** The first guess is unkind: whatever hurts as it is drawn lies on top. */
function guess(view: View, seed: number): Draft {
  const random = seeded(seed);
  const draft = draftOf(imagine(view, random), random);
  if (seed === 0)
    for (const { drawPile } of draft.state.players)
      drawPile.sort((a, b) => hurtsWhenDrawn(a) - hurtsWhenDrawn(b));
  return draft;
}

/** What a card can do as it is drawn that a preview does not tell of. */
const UNTOLD: readonly Effect["does"][] = ["energy", "coins", "edge", "ward", "draw"];

const tellsWhenDrawn = (kind: string): boolean =>
  cardKind(kind).drawn?.some(({ does }) => !UNTOLD.includes(does)) ?? false;

/** Whether a move met a chance that could matter, however seldom. Guesses that agree would not prove otherwise. */
function metChance(view: View, before: State, { state, events }: Draft): boolean {
  const dealt = events.findIndex(({ type }) => type === "dealt");
  return (
    events.some(
      (event, index) =>
        event.type === "unveiled" ||
        (event.type === "found" && !view.row.some(({ prize }) => prize === event.kind)) ||
        (event.type === "struck" && dealt >= 0 && index > dealt),
    ) ||
    state.players.some(
      (player, seat) =>
        player.drawPile !== at(before.players, seat).drawPile &&
        deckOf(player).some(tellsWhenDrawn),
    )
  );
}

function consequences(view: View, { state, events }: Draft): Consequences {
  const count = (type: Event["type"]): number => events.filter((each) => each.type === type).length;
  const kinds = (type: "cleared" | "repelled" | "gained" | "grew" | "burst"): string[] =>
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
    gained: kinds("gained"),
    grown: kinds("grew"),
    burst: kinds("burst"),
    flares: lastingOf(view, 0).hooks.has("brim") ? count("brimmed") : 0,
    ending: state.ending,
  };
}

const harmOf = ({ ending, health }: Consequences): number =>
  ending === null ? -health : (ending === "won" ? -1 : 1) * Number.MAX_SAFE_INTEGER;

export function preview(view: View, seat: Seat, move: Move): Preview {
  const ends = move.type === "endTurn";
  let chancy = false;
  const found: Consequences[] = [];
  for (const seed of range(GUESSES)) {
    const { state: before, random } = guess(view, seed);
    const draft = draftOf(before, random);
    act(draft, seat, move);
    if (ends) moveOn(draft);
    chancy ||= metChance(view, before, draft);
    found.push(consequences(view, draft));
    // A move that touches no pile and meets no chance is the same in every guess.
    if (!chancy && reversible(before, draft.state)) break;
  }
  return {
    ...best(found, harmOf),
    sure: !chancy && new Set(found.map((each) => JSON.stringify(each))).size === 1,
    early: ends && view.players.some(({ ended }, other) => other !== seat && !ended),
  };
}

/** Whether a card would be spent on nothing. One with no effects is played to be rid of it. */
export function isWasted(view: View, seat: Seat, move: PlayMove): boolean {
  const effects = effectsOf(view, seat, move);
  if (!effects?.length) return false;
  const draft = guess(view, 0);
  const before = JSON.stringify(draft.state);
  applyAll(draft, effects, { seat, targets: move.targets, swept: move.swept });
  // Any card may be played for the count, or for the heat.
  return JSON.stringify(draft.state) === before && !lastingOf(view, seat).hooks.has("play");
}

/** What a hazard would still need after a play: 0 once it is cleared, and null if it is yet to be unveiled. */
export function needLeft(view: View, seat: Seat, move: PlayMove, id: number): number | null {
  const draft = guess(view, 0);
  act(draft, seat, move);
  if (draft.events.some((event) => event.type === "unveiled" && event.id === id)) return null;
  const hazard = draft.state.row.find((each) => each.id === id);
  return hazard ? Math.max(1, needOf(draft.state, hazard) - (hazard.progress ?? 0)) : 0;
}
