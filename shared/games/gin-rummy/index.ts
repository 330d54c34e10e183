import { defineGame } from "#shared/games/define.ts";
import { inRounds } from "#shared/kit/rounds.ts";
import { bots, rate } from "./bots/index.ts";
import { deal, legalMoves, play, view } from "./rules.ts";
import { scoreHand, winners } from "./scoring.ts";
import { moveSchema, optionsSchema } from "./types.ts";

export default defineGame({
  title: "Gin Rummy",
  seating: { min: 2, max: 2, usual: 2 },
  options: optionsSchema,
  move: moveSchema,
  ...inRounds({ deal, play, score: scoreHand, winners, view, legalMoves }),
  bots,
  rate,
  reversible: (before, after, move) =>
    move.type !== "draw" && move.type !== "ready" && after.past.length === before.past.length,
});
