import type { Game } from "#shared/games/game.ts";
import { range } from "#shared/lists.ts";
import { bots, review } from "./bots/index.ts";
import { EDITION } from "./content/index.ts";
import { legalMoves, type Move, moveSchema } from "./moves.ts";
import { type Options, optionsSchema } from "./options.ts";
import { outcome, play, reversible, scores, setup, waitingOn } from "./rules.ts";
import { tally } from "./tally.ts";
import type { Event, State, View } from "./types.ts";
import { view } from "./view.ts";

const lastLight: Game<Options, State, Move, View, Event> = {
  title: "Last Light",
  rulesVersion: EDITION,
  seating: { min: 1, max: 4, usual: 2 },
  bestScore: "high",
  privateHands: false,
  oneView: true,
  clockScale: 3,
  botMoveSeconds: 0.5,
  options: optionsSchema,
  move: moveSchema,
  sides: (seats) => [range(seats)],
  setup,
  waitingOn,
  // A run that ends as a turn begins has given nobody that turn.
  turn: ({ turn, ending }) => (ending === "overrun" ? turn : turn + 1),
  play,
  reversible,
  scores,
  outcome,
  view,
  reveal: view,
  legalMoves,
  bots,
  review,
  tally,
};

export default lastLight;
