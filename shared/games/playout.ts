/** A whole game between bots, with no table around it: for simulations, benchmarks and tests. */
import { at } from "#shared/lists.ts";
import type { Random } from "#shared/random/random.ts";
import type { Bot, Game, Outcome, Seat } from "./game.ts";

export interface PlayedMove<State, Move, Event> {
  before: State;
  seat: Seat;
  move: Move;
  after: State;
  events: Event[];
}

export interface Playout<Options, State, Move, View, Event> {
  options: Options;
  /** One for each seat. */
  bots: readonly Bot<View, Move>[];
  /** The game and the bots draw apart, so that a bot's dice do not change the cards. */
  deals: Random;
  choices: Random;
  watch?(step: PlayedMove<State, Move, Event>): void;
}

export class RefusedMove extends Error {
  readonly code: string;

  constructor(seat: Seat, move: unknown, code: string) {
    super(`Seat ${seat} tried ${JSON.stringify(move)}: ${code}`);
    this.code = code;
  }
}

/** Far more than any game takes. It turns a stand-off into an error instead of a hang. */
const MAX_MOVES = 1_000_000;

export interface Finish<State> {
  state: State;
  outcome: Outcome;
}

/** Stops at each decision until it is given the move, so that a caller may wait for one. */
export function* decisionsOf<Options, State, Move, View, Event>(
  game: Game<Options, State, Move, View, Event>,
  seats: number,
  { options, deals, watch }: Omit<Playout<Options, State, Move, View, Event>, "bots" | "choices">,
): Generator<{ seat: Seat; view: View }, Finish<State>, Move> {
  let state = game.setup(options, seats, deals);
  for (let moves = 0; moves < MAX_MOVES; moves++) {
    const seat = game.waitingOn(state)[0];
    if (seat === undefined) {
      const outcome = game.outcome(state);
      if (!outcome) throw new Error(`${game.title} has nobody due, yet is not over`);
      return { state, outcome };
    }
    const move = yield { seat, view: game.view(state, seat) };
    const result = game.play(state, seat, move, deals);
    if (!result.ok) throw new RefusedMove(seat, move, result.error.code);
    watch?.({ before: state, seat, move, after: result.state, events: result.events });
    state = result.state;
  }
  throw new Error(`${game.title} did not end in ${MAX_MOVES} moves`);
}

export function playOut<Options, State, Move, View, Event>(
  game: Game<Options, State, Move, View, Event>,
  playout: Playout<Options, State, Move, View, Event>,
): Finish<State> {
  const { bots, choices } = playout;
  const decisions = decisionsOf(game, bots.length, playout);
  let next = decisions.next();
  while (!next.done) next = decisions.next(at(bots, next.value.seat)(next.value.view, choices));
  return next.value;
}
