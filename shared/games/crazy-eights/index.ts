import { defineGame } from "#shared/games/define.ts";
import { inRounds } from "#shared/kit/rounds.ts";
import { bots, rate } from "./bots/index.ts";
import { deal, legalMoves, play, scoreHand, view, winners } from "./rules.ts";
import { moveSchema, optionsSchema } from "./types.ts";

export default defineGame({
  title: "Crazy Eights",
  seating: { min: 2, max: 8, usual: 4 },
  bestScore: "low",
  options: optionsSchema,
  move: moveSchema,
  ...inRounds({ deal, play, score: scoreHand, winners, view, legalMoves }),
  bots,
  rate,
  reversible: (before, after, move) =>
    move.type !== "draw" && move.type !== "ready" && after.past.length === before.past.length,
});
