import type { Game } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import { review } from "./bots/hard/index.ts";
import { bots } from "./bots/index.ts";
import { setup } from "./hole.ts";
import { legalMoves, type Move, moveSchema } from "./moves.ts";
import { type Options, optionsFor, optionsSchema } from "./options.ts";
import { outcome, pause, play, reversible, waitingOn } from "./rules.ts";
import { tally } from "./tally.ts";
import type { Event, State, View } from "./types.ts";
import { reveal, view } from "./view.ts";

const golf: Game<Options, State, Move, View, Event> = {
  title: "Golf",
  rulesVersion: 1,
  seating: { min: 2, max: 6, usual: 4 },
  bestScore: "low",
  privateHands: false,
  oneView: true,
  options: optionsSchema,
  move: moveSchema,
  optionsFor,
  setup,
  waitingOn,
  turn: (state, seat) => at(state.turns, seat),
  pause,
  play,
  reversible,
  scores: (state) => [...state.totals],
  outcome,
  rounds: (state) => state.history.length,
  view,
  reveal,
  legalMoves,
  bots,
  review,
  tally,
};

export default golf;
