import { defineGame } from "#shared/games/define.ts";
import { inRounds } from "#shared/kit/rounds.ts";
import { bots, rate } from "./bots/index.ts";
import { deal, legalMoves, play, view } from "./rules.ts";
import { scoreHand, sidesOf, winners } from "./scoring.ts";
import { moveSchema, optionsSchema } from "./types.ts";

export default defineGame({
  title: "Spades",
  seating: { min: 4, max: 4, usual: 4 },
  options: optionsSchema,
  move: moveSchema,
  sides: (_, options) => sidesOf(options),
  ...inRounds({ deal, play, score: scoreHand, winners, view, legalMoves }),
  bots,
  rate,
  reversible: (before, _, move) => before.phase === "bid" && move.type === "bid",
});
