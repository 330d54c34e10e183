import { defineGame } from "#shared/games/define.ts";
import { inRounds } from "#shared/kit/rounds.ts";
import { bots, rate } from "./bots/index.ts";
import { choice, deal, legalMoves, play, view } from "./rules.ts";
import { scoreHand, winners } from "./scoring.ts";
import { moveSchema, optionsSchema } from "./types.ts";

export default defineGame({
  title: "Hearts",
  seating: { min: 4, max: 4, usual: 4 },
  bestScore: "low",
  options: optionsSchema,
  move: moveSchema,
  ...inRounds({ deal, play, score: scoreHand, winners, view, legalMoves }),
  choice,
  bots,
  rate,
  reversible: (before, after) => before.phase === "pass" && after.phase === "pass",
});
