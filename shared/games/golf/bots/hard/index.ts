import { advise } from "#shared/games/advice.ts";
import type { Advice, Bot } from "#shared/games/game.ts";
import { best } from "#shared/lists.ts";
import type { Move } from "../../moves.ts";
import type { View } from "../../types.ts";
import { greedy, NORMAL } from "../greedy.ts";
import { isStandOff } from "../seat.ts";
import { type Judgement, makesProgress, rateMoves } from "./rate.ts";
import { WEIGHTS } from "./weights.ts";

export const HARD: Judgement = {
  network: WEIGHTS.map((unit) => Float64Array.from(unit, (weight) => weight / 1000)),
  patience: 0,
  spite: 0,
};

const plain = greedy(NORMAL);

export const expert =
  (judgement: Judgement): Bot<View, Move> =>
  (view, random) => {
    const { held } = view;
    if (isStandOff(view)) return plain(view, random);
    // A take is rated by these same swaps, so the bot never puts back a card that it chose to take.
    const sound = rateMoves(view, judgement).filter(
      ({ move }) =>
        held?.from !== "discard" ||
        move.type !== "swap" ||
        makesProgress(view, held.card, move.position),
    );
    return best(sound, ({ value }) => value).move;
  };

export const review = (view: View, move: Move): Advice<Move> | null =>
  advise(rateMoves(view, HARD), move);
