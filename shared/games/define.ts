/** Completes a game from its rules and its view. All that it adds can be given instead. */
import { at, best, range } from "#shared/lists.ts";
import { pick, type Random } from "#shared/random/random.ts";
import { advise, type RatedMove } from "./advice.ts";
import type { Bot, BotLevel, Game } from "./game.ts";
import { countTurns } from "./turns.ts";

type Defaulted =
  "rulesVersion" | "bestScore" | "privateHands" | "reversible" | "scores" | "reveal" | "review";

export interface Definition<Options, State, Move, View, Event>
  extends Omit<Game<Options, State, Move, View, Event>, Defaulted | "turn" | "bots">,
    Partial<Pick<Game<Options, State, Move, View, Event>, Defaulted>> {
  /** A level that is left out plays as the one below. None is asked about a forced move. */
  bots?: Partial<Record<BotLevel, Bot<View, Move>>>;
  /** What the viewer's moves are worth. It gives the game `hard`, hints and review. */
  rate?(view: View, random: Random): RatedMove<Move>[];
}

/** How many turns each seat has begun. Every move is a turn of its own. */
export type WithTurns<State> = State & { turns: number[] };

export function defineGame<Options, State, Move, View, Event>({
  rate,
  bots: given = {},
  ...rules
}: Definition<Options, State, Move, View, Event>): Game<
  Options,
  WithTurns<State>,
  Move,
  View,
  Event
> {
  const unlessForced =
    (bot: Bot<View, Move>): Bot<View, Move> =>
    (view, random) => {
      const moves = rules.legalMoves(view);
      return moves.length === 1 ? at(moves, 0) : bot(view, random);
    };
  const topRated: Bot<View, Move> | undefined =
    rate && ((view, random) => best(rate(view, random), ({ value }) => value).move);
  const {
    random = (view, dice) => pick(rules.legalMoves(view), dice),
    easy = random,
    normal = easy,
    hard = topRated ?? normal,
  } = given;

  return {
    rulesVersion: 1,
    bestScore: "high",
    privateHands: true,
    reversible: () => false,
    scores: (state) => rules.outcome(state)?.scores ?? state.turns.map(() => 0),
    reveal: rules.view,
    review: (view, move, dice) =>
      rate && rules.legalMoves(view).length > 1 ? advise(rate(view, dice), move) : null,
    ...rules,
    bots: {
      random,
      easy: unlessForced(easy),
      normal: unlessForced(normal),
      hard: unlessForced(hard),
    },
    turn: (state, seat) => at(state.turns, seat),
    setup(options, seats, dice, dealtUnder) {
      const state = rules.setup(options, seats, dice, dealtUnder);
      const turns = range(seats).map((seat) => Number(rules.waitingOn(state).includes(seat)));
      return { ...state, turns };
    },
    play(before, seat, move, dice) {
      const result = rules.play(before, seat, move, dice);
      if (!result.ok) return result;
      const turns = countTurns(
        before.turns,
        seat,
        rules.waitingOn(before),
        rules.waitingOn(result.state),
      );
      return { ...result, state: { ...result.state, turns } };
    },
  };
}
