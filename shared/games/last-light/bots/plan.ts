/** Plans a whole turn by a beam search over one guess at the order of the piles. */

import type { RatedMove } from "#shared/games/advice.ts";
import type { Seat } from "#shared/games/game.ts";
import { at, range, sum } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import { draftOf } from "../draft.ts";
import { type Move, movesOf } from "../moves.ts";
import { act } from "../rules.ts";
import type { State, View } from "../types.ts";
import { imagine } from "../view.ts";
import { OFFER } from "./values.ts";
import { punchOf, worthOf } from "./worth.ts";

/** How many positions one decision may weigh. */
const EFFORT = 200;
/** Cards that are drawn early can still change the plan. */
const DRAW_FIRST = 0.25;
/** Of two equal plans, the shorter is better. */
const STEP = 0.001;

interface Line {
  first: RatedMove<Move>;
  state: State;
  hope: number;
  bonus: number;
}

/**
 * The best that a move at a stop leads to, by the time that the traveller walks on. `tried` has the
 * stops already searched, since the same wares bought in another order come to the same.
 */
function worthOfChoice(
  state: State,
  seat: Seat,
  move: Move,
  random: Random,
  tried = new Set<string>(),
): number {
  const draft = draftOf(state, random);
  act(draft, seat, move);
  const { stops, offers } = at(draft.state.players, seat);
  if (
    stops.length < at(state.players, seat).stops.length ||
    offers.length > 0 ||
    draft.state.ending
  )
    return worthOf(draft.state, seat, 0).onward;
  const stop = JSON.stringify(stops[0]);
  if (tried.has(stop)) return Number.NEGATIVE_INFINITY;
  tried.add(stop);
  return Math.max(
    ...movesOf(draft.state, seat).map((next) =>
      worthOfChoice(draft.state, seat, next, random, tried),
    ),
  );
}

/** Rates each first move by the best turn found that starts with it. */
export function rateMoves(
  view: View,
  seat: Seat,
  width: number,
  random: Random,
  moves?: Move[],
): RatedMove<Move>[] {
  const start = imagine(view, random);
  const firsts = moves ?? movesOf(start, seat);
  if (firsts[0]?.type === "choose")
    return firsts.map((move) => ({ move, value: worthOfChoice(start, seat, move, random) }));
  const help = sum(
    range(start.players.length).map((other) => (other === seat ? 0 : punchOf(start, other))),
  );
  let effort = EFFORT;

  function extend(state: State, move: Move, first: RatedMove<Move>, earned?: number): Line {
    const draft = draftOf(state, random);
    act(draft, seat, move);
    effort--;
    const player = at(draft.state.players, seat);
    const drew = player.drawPile !== at(state.players, seat).drawPile;
    const bonus = (earned ?? (drew ? DRAW_FIRST : 0)) - STEP;
    const { ended, hope } = worthOf(draft.state, seat, help);
    first.value = Math.max(first.value, ended + (move.type === "endTurn" ? 0 : bonus));
    return { first, state: draft.state, hope: hope + bonus, bonus };
  }

  const rated = firsts.map((move) => ({
    move,
    value: Number.NEGATIVE_INFINITY,
  }));
  let lines = rated.map((first) => extend(start, first.move, first));
  while (lines.length > 0 && effort > 0) {
    // Lines with one value have almost always reached one position by different orders.
    const hopes = new Set<number>();
    const beam = lines
      .sort((a, b) => b.hope - a.hope)
      .filter(({ hope }) => !hopes.has(Math.round(hope * 1e6)) && hopes.add(Math.round(hope * 1e6)))
      .slice(0, effort > EFFORT / 4 ? width : 1);
    lines = [];
    for (const { state, first, bonus } of beam) {
      const player = at(state.players, seat);
      // An offer or a fork is only a guess until it really comes, so the plan goes on without it.
      const open =
        player.offers.length + player.stops.length > 0
          ? { ...state, players: state.players.with(seat, { ...player, offers: [], stops: [] }) }
          : state;
      const credit = bonus + OFFER * player.offers.length;
      for (const move of movesOf(open, seat))
        if (move.type !== "endTurn") lines.push(extend(open, move, first, credit));
    }
  }
  return rated;
}
