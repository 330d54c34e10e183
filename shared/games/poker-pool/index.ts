import type { Game } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import { bots, review } from "./bots/index.ts";
import { type Feel, feelSchema, USUAL_FEEL } from "./feel.ts";
import { legalMoves, type Move, moveSchema, waitingOn } from "./moves.ts";
import { type Options, optionsSchema } from "./options.ts";
import { outcome, pause, play, rounds, scores } from "./rules.ts";
import { setup } from "./setup.ts";
import { tally } from "./tally.ts";
import type { Event, State, View } from "./types.ts";
import { view } from "./view.ts";

const pokerPool: Game<Options, State, Move, View, Event, Feel> = {
  title: "Poker Pool",
  rulesVersion: 2,
  tuning: { schema: feelSchema, current: USUAL_FEEL },
  seating: { min: 2, max: 2, usual: 2 },
  bestScore: "high",
  privateHands: false,
  oneView: true,
  clockScale: 1.5,
  botMoveSeconds: 6,
  options: optionsSchema,
  move: moveSchema,
  setup,
  waitingOn,
  turn: (state, seat) => at(state.turns, seat),
  pause,
  play,
  // A shot shows where the balls go, which nobody could be sure of before.
  reversible: (_before, _after, { type }) => type !== "shoot" && type !== "tune",
  tampers: ({ type }) => type === "tune",
  scores,
  outcome,
  rounds,
  view,
  reveal: view,
  legalMoves,
  bots,
  review,
  tally,
};

export default pokerPool;
