import type { Bot } from "#shared/games/game.ts";
import { pick } from "#shared/random/random.ts";
import { legalMoves, type Move } from "../moves.ts";
import type { View } from "../types.ts";
import { EASY, greedy, NORMAL } from "./greedy.ts";
import { expert, HARD } from "./hard/index.ts";

/** It never puts a card back, which would only repeat the turn. */
const random: Bot<View, Move> = (view, source) =>
  pick(
    legalMoves(view).filter(({ type }) => type !== "putBack"),
    source,
  );

const characters = {
  birdie: greedy({ ...EASY, pairLove: 4 }),
  divot: greedy({ ...EASY, unknown: 8, slips: 35 }),
  mulligan: greedy({ ...NORMAL, takeAt: 8 }),
  bunker: greedy({ ...NORMAL, unknown: 3.5 }),
  dash: greedy({ ...NORMAL, unknown: 8 }),
  fairway: expert({ ...HARD, spite: -0.3 }),
  albatross: expert({ ...HARD, patience: 2 }),
  marshal: expert({ ...HARD, spite: 0.6 }),
};

export type Character = keyof typeof characters;

export const bots = {
  random,
  easy: greedy(EASY),
  normal: greedy(NORMAL),
  hard: expert(HARD),
  ...characters,
};
