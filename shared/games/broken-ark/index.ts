import { at } from "../../lists.ts";
import type { Game } from "../game.ts";
import { review } from "./bots/hard/index.ts";
import { bots } from "./bots/index.ts";
import { legalMoves, type Move, moveSchema } from "./moves.ts";
import { type Options, optionsSchema } from "./options.ts";
import { outcome, play, reversible, scores, setup } from "./rules.ts";
import { SEAT_NAMES, seatsOf, TEAMS } from "./seats.ts";
import { tally } from "./tally.ts";
import type { Event, State, View } from "./types.ts";
import { reveal, view } from "./view.ts";

const brokenArk: Game<Options, State, Move, View, Event> = {
  title: "Broken Ark",
  rulesVersion: 1,
  seating: { min: 4, max: 4, usual: 4, names: SEAT_NAMES },
  bestScore: "high",
  privateHands: true,
  options: optionsSchema,
  move: moveSchema,
  sides: () => TEAMS.map(seatsOf),
  setup,
  waitingOn: (state) => state.due,
  turn: (state, seat) => at(state.turns, seat),
  pause: ({ phase }) => (phase === "scored" ? { move: { type: "ready" }, seconds: 45 } : null),
  play,
  reversible,
  scores,
  outcome,
  rounds: (state) => state.past.length,
  view,
  reveal,
  legalMoves,
  bots,
  review,
  tally,
};

export default brokenArk;
