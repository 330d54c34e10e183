import { defineGame } from "#shared/games/define.ts";
import { inRounds } from "#shared/kit/rounds.ts";
import { bots, rate } from "./bots/index.ts";
import { deal, moves, scoreHand, view, winners } from "./rules.ts";
import { type Move, moveSchema, optionsSchema } from "./types.ts";

export default defineGame({
  title: "Oh Hell",
  seating: { min: 3, max: 7, usual: 4 },
  options: optionsSchema,
  move: moveSchema,
  ...inRounds({
    deal,
    play: moves.play,
    score: scoreHand,
    winners,
    view,
    legalMoves: moves.legalMoves,
  }),
  bots,
  rate,
  reversible: (_before, _after, move: Move) => move.type === "bid",
});
