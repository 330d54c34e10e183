import {
  boon,
  card,
  draw,
  energy,
  freeze,
  gain,
  guard,
  heal,
  hurt,
  leave,
  once,
  scrap,
  spawn,
  steal,
  strike,
  sweep,
  thaw,
  type World,
} from "./effects.ts";

const wolfRoad = {
  beacon: [10, 15, 21, 26],
  straggler: "leanWolf",
  sparks: 0,
  band: [0.55, 0.75],
  hazards: {
    lostSatchel: {
      need: 2,
      keywords: ["barrier"],
      cleared: [boon],
      stays: [leave],
      acts: [2, 2, 0],
    },
    fallenPine: { need: 2, keywords: ["barrier"], letGo: null, acts: [3, 0, 0] },
    farHowl: {
      need: 2,
      cleared: [energy(1)],
      letGo: null,
      stays: [spawn(1, "leanWolf"), leave],
      acts: [2, 2, 2],
    },
    leanWolf: { need: 3, keywords: ["beast"], letGo: [hurt(2)], stays: [hurt(1)], acts: [2, 3, 3] },
    briar: { need: 3, keywords: ["barrier", "spiked"], letGo: [hurt(1)], acts: [1, 2, 2] },
    oldBoar: {
      need: 5,
      keywords: ["beast", "spiked"],
      cleared: [boon],
      letGo: [hurt(3)],
      stays: [hurt(2)],
      acts: [0, 1, 3],
    },
  },
  boons: {
    ashSpear: card(1, strike(3, "beast")),
    billhook: card(0, strike(2)),
    nightCamp: card(1, heal(2), scrap(1)),
    torchRing: card(2, sweep(3)),
  },
} satisfies World;

const swarm = (base: number) => ({ base, count: "tiny", per: 8 }) as const;

const mothMill = {
  beacon: [10, 16, 20, 26],
  straggler: "wingstorm",
  sparks: 4,
  band: [0.45, 0.65],
  hazards: {
    moth: { need: 1, keywords: ["tiny"], letGo: null, acts: [0, 0, 0] },
    mealChest: {
      need: 2,
      keywords: ["barrier"],
      cleared: [boon, spawn(1, "moth")],
      stays: [leave],
      acts: [2, 2, 0],
    },
    splitSack: {
      need: 2,
      cleared: [spawn(1, "moth")],
      letGo: null,
      stays: [spawn(3, "moth"), leave],
      acts: [3, 2, 2],
    },
    cocoons: {
      need: 3,
      keywords: ["barrier"],
      cleared: [spawn(2, "moth")],
      letGo: [spawn(4, "moth")],
      stays: [spawn(2, "moth")],
      acts: [4, 2, 2],
    },
    wingstorm: {
      need: 4,
      keywords: ["beast"],
      letGo: [hurt(swarm(2))],
      stays: [hurt(swarm(0))],
      acts: [1, 4, 5],
    },
    silkQueen: {
      need: 6,
      keywords: ["beast"],
      cleared: [boon],
      letGo: [hurt(3)],
      stays: [hurt(1), spawn(3, "moth")],
      acts: [0, 0, 2],
    },
  },
  boons: {
    lureLamp: card(0, strike(swarm(1))),
    flourBlast: once(card(2, sweep(2))),
    broom: card(0, strike(1), draw(1)),
    gauzeVeil: card(0, heal(1), energy(1)),
  },
} satisfies World;

const chill = hurt({ base: 1, count: "frozen" });

const rimeFerry = {
  beacon: [11, 19, 26, 31],
  straggler: "deepChill",
  sparks: 14,
  band: [0.35, 0.55],
  hazards: {
    icedLocker: {
      need: 2,
      keywords: ["barrier"],
      cleared: [boon, freeze(1)],
      stays: [leave],
      acts: [3, 2, 1],
    },
    sleet: { need: 3, letGo: [freeze(1)], stays: [freeze(1)], acts: [3, 2, 2] },
    seizedHatch: {
      need: 3,
      keywords: ["barrier"],
      cleared: [energy(1)],
      letGo: null,
      acts: [2, 1, 1],
    },
    icicles: {
      need: 2,
      keywords: ["spiked"],
      letGo: [hurt(1)],
      stays: [hurt(1), leave],
      acts: [2, 2, 1],
    },
    deepChill: { need: 4, letGo: [chill], stays: [chill], acts: [0, 3, 3] },
    floeBear: {
      need: 6,
      keywords: ["beast"],
      cleared: [boon],
      letGo: [hurt(3)],
      stays: [hurt(2), freeze(1)],
      acts: [0, 0, 2],
    },
  },
  boons: {
    brazier: card(0, thaw(2), strike(1)),
    iceMaul: card(1, strike({ base: 3, count: "frozen" })),
    oilskin: card(0, guard(1), draw(1)),
    hotBroth: card(1, heal(2), thaw(1)),
  },
} satisfies World;

const magpieMarket = {
  beacon: [10, 15, 21, 25],
  straggler: "bailiff",
  sparks: 28,
  band: [0.25, 0.45],
  hazards: {
    pawnStall: {
      need: 2,
      keywords: ["barrier"],
      cleared: [boon, gain("debt")],
      stays: [leave],
      acts: [3, 2, 0],
    },
    tout: {
      need: 2,
      cleared: [energy(1)],
      letGo: [gain("debt")],
      stays: [gain("debt")],
      acts: [3, 1, 1],
    },
    cutpurse: { need: 2, letGo: [steal(1)], stays: [steal(1), leave], acts: [2, 2, 2] },
    tollChain: { need: 3, keywords: ["barrier"], letGo: [gain("debt"), hurt(1)], acts: [2, 3, 1] },
    bailiff: {
      need: 4,
      keywords: ["spiked"],
      letGo: [hurt(2)],
      stays: [hurt({ base: 1, count: "debts" })],
      acts: [0, 2, 3],
    },
    magpieKing: {
      need: 6,
      keywords: ["beast"],
      cleared: [boon],
      letGo: [hurt(2), steal(1)],
      stays: [hurt(1), steal(1)],
      acts: [0, 0, 3],
    },
  },
  boons: {
    badCredit: card(0, strike({ base: 2, count: "debts" })),
    strongbox: card(0, guard(1), heal(2)),
    barter: card(0, scrap(1), draw(2)),
    brassScales: card(1, strike(3, "barrier")),
  },
} satisfies World;

export const WORLDS = { wolfRoad, mothMill, rimeFerry, magpieMarket };
