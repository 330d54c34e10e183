import { inRounds } from "../../kit/rounds.ts";
import { defineGame } from "../define.ts";
import { optionsSchema } from "./options.ts";
import { choice, deal, legalMoves, play, view } from "./rules.ts";
import { scoreHand, winners } from "./scoring.ts";
import { moveSchema } from "./types.ts";

export default defineGame({
  title: "Hearts",
  seating: { min: 4, max: 4, usual: 4 },
  bestScore: "low",
  options: optionsSchema,
  move: moveSchema,
  ...inRounds({ deal, play, score: scoreHand, winners, view, legalMoves }),
  choice,
  reversible: (before, after) => before.phase === "pass" && after.phase === "pass",
});
