/** The four worlds of rules version 1, as its runs and records need them. The kinds that they name never change. */
import {
  type Course,
  common,
  counted,
  draw,
  energy,
  finale,
  heal,
  once,
  scrap,
  strike,
  sweep,
  type World,
} from "./effects.ts";

const firstWorld = (
  needs: World["needs"],
  straggler: string,
  copies: World["copies"],
  boons: string[],
): Course => ({
  beacon: "beacon",
  needs,
  straggler,
  copies,
  rules: [],
  guests: [],
  boonLists: [{ kinds: [...boons, "lastMatch", "longStride"], take: 3 }],
});

export const FIRST_COURSES = {
  wolfRoad: firstWorld(
    [10, 15, 21, 26],
    "leanWolf",
    {
      lostSatchel: [2, 2, 0],
      fallenPine: [3, 0, 0],
      farHowl: [2, 2, 2],
      leanWolf: [2, 3, 3],
      briar: [1, 2, 2],
      oldBoar: [0, 1, 3],
    },
    ["ashSpear", "billhook", "nightCamp", "torchRing"],
  ),
  mothMill: firstWorld(
    [10, 16, 20, 26],
    "wingstorm",
    {
      mealChest: [2, 2, 0],
      splitSack: [3, 2, 2],
      cocoons: [4, 2, 2],
      wingstorm: [1, 4, 5],
      silkQueen: [0, 0, 2],
    },
    ["lureLamp", "flourBlast", "broom", "gauzeVeil"],
  ),
  rimeFerry: firstWorld(
    [11, 19, 26, 31],
    "deepChill",
    {
      icedLocker: [3, 2, 1],
      sleet: [3, 2, 2],
      seizedHatch: [2, 1, 1],
      icicles: [2, 2, 1],
      deepChill: [0, 3, 3],
      floeBear: [0, 0, 2],
    },
    ["brazier", "iceMaul", "oilskin", "hotBroth"],
  ),
  magpieMarket: firstWorld(
    [10, 15, 21, 25],
    "bailiff",
    {
      pawnStall: [3, 2, 0],
      tout: [3, 1, 1],
      cutpurse: [2, 2, 2],
      tollChain: [2, 3, 1],
      bailiff: [0, 2, 3],
      magpieKing: [0, 0, 3],
    },
    ["badCredit", "strongbox", "barter", "brassScales"],
  ),
};

/** The kinds that no later run meets. */
export const FIRST_CARDS = {
  billhook: common(0, strike(2)),
  flourBlast: once(common(2, sweep(2))),
  lureLamp: common(0, strike(counted("tiny", 1, 8))),
  gauzeVeil: common(0, heal(1), energy(1)),
  barter: common(0, scrap(1), draw(2)),
};
export const FIRST_HAZARDS = { beacon: finale({}) };
