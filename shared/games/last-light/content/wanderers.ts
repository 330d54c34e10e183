/** The hazards that may turn up in any world. */
import {
  boon,
  coins,
  gain,
  type HazardKind,
  heal,
  hone,
  hurt,
  leave,
  light,
  relic,
} from "./effects.ts";

export const WANDERERS = {
  pedlarsCart: {
    need: 3,
    rarity: "uncommon",
    keywords: ["barrier"],
    cleared: [coins(3)],
    stays: [leave],
  },
  rockfall: { need: 3, rarity: "uncommon", keywords: ["barrier", "lasting"], letGo: null },
  strayDog: {
    need: 2,
    rarity: "uncommon",
    keywords: ["beast"],
    letGo: [hurt(1)],
    stays: [hurt(1)],
  },
  sharpStones: { need: 3, rarity: "uncommon", letGo: [gain("blister")], stays: [hurt(1), leave] },
  footpad: {
    need: 4,
    rarity: "uncommon",
    cleared: [coins(2)],
    letGo: [coins(-3), hurt(1)],
    stays: [hurt(1)],
  },
  wrongTurn: { need: 4, rarity: "uncommon", letGo: [light(-1)] },
  rustedSentry: {
    need: 4,
    rarity: "uncommon",
    keywords: ["armoured"],
    cleared: [boon],
    letGo: [hurt(2)],
    stays: [hurt(1)],
  },
  wellspring: { need: 3, rarity: "rare", cleared: [heal(2)], stays: [leave] },
  coldForge: { need: 4, rarity: "rare", keywords: ["barrier"], cleared: [hone(1)], stays: [leave] },
  sealedCairn: { need: 7, rarity: "rare", keywords: ["barrier"], cleared: [relic], stays: [leave] },
} satisfies Record<string, HazardKind>;

/** What bars a dangerous road, with a relic for whoever clears it. */
export const DANGERS = {
  caveBear: {
    need: 9,
    rarity: "rare",
    keywords: ["beast", "lasting"],
    letGo: [hurt(3)],
    stays: [hurt(2)],
  },
  emptyArmour: {
    need: 6,
    rarity: "rare",
    keywords: ["armoured", "lasting"],
    letGo: [hurt(3)],
    stays: [hurt(1)],
  },
  bridgeTroll: {
    need: 9,
    rarity: "rare",
    keywords: ["lasting"],
    letGo: [hurt(2), coins(-5)],
    stays: [hurt(1), coins(-2)],
  },
  lampEater: {
    need: 8,
    rarity: "rare",
    keywords: ["beast", "lasting"],
    letGo: [light(-2)],
    stays: [light(-1)],
  },
  thornHag: {
    need: 6,
    rarity: "rare",
    keywords: ["spiked", "lasting"],
    letGo: [hurt(2), gain("blister")],
    stays: [hurt(1)],
  },
  stormCrow: {
    need: 9,
    rarity: "rare",
    keywords: ["beast", "lasting"],
    letGo: [hurt(3)],
    fuse: { turns: 2, effects: [hurt(4)] },
  },
} satisfies Record<string, HazardKind>;

/** It follows those who travel at a high difficulty. */
export const PURSUERS = {
  stalker: { need: 3, letGo: [hurt(2)], stays: [hurt(1)] },
} satisfies Record<string, HazardKind>;
