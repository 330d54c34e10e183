/** The challenges, easiest first. Their names are in `text/challenges.ts`. */
import type { Card } from "#shared/cards/cards.ts";
import type { HandClass } from "../hands.ts";
import type { Point } from "../physics/table.ts";
import type { InHand } from "../spots.ts";
import type { Pocket } from "../types.ts";

export interface Layout {
  /** This hand or a better one, which `par` shots can make. */
  goal: HandClass;
  par: number;
  /** The cards held at the start. */
  hand: readonly Card[];
  pockets: readonly Pocket[];
  /** By number: 0 is the cue ball, 1 the ace, 13 the king, and 14 and 15 are wild. */
  balls: Readonly<Record<number, Point>>;
  inHand?: InHand;
}

const CORNERS = ["S", "wild", "H", "D", "wild", "C"] as const;
const MIDDLES = ["wild", "H", "S", "C", "D", "wild"] as const;
const OPEN = ["open", "open", "open", "open", "open", "open"] as const;

export const LAYOUTS = [
  {
    id: "firstPair",
    goal: "pair",
    par: 1,
    hand: ["KS"],
    pockets: CORNERS,
    balls: { 0: [1300, 520], 13: [1740, 200] },
  },
  {
    id: "sidePocket",
    goal: "pair",
    par: 1,
    hand: ["7S"],
    pockets: MIDDLES,
    balls: { 0: [880, 620], 7: [980, 220] },
  },
  {
    id: "wildCard",
    goal: "trips",
    par: 1,
    hand: ["9H", "9D"],
    pockets: CORNERS,
    balls: { 0: [1120, 380], 14: [1020, 790] },
  },
  {
    id: "bothCorners",
    goal: "twoPair",
    par: 2,
    hand: ["QS", "5C"],
    pockets: CORNERS,
    balls: { 0: [1200, 500], 12: [1760, 210], 5: [1760, 790] },
  },
  {
    id: "wrongPocket",
    goal: "trips",
    par: 1,
    hand: ["8H", "8S"],
    pockets: CORNERS,
    balls: { 0: [1500, 250], 8: [1740, 420] },
  },
  {
    id: "longPot",
    goal: "pair",
    par: 1,
    hand: ["JH"],
    pockets: CORNERS,
    balls: { 0: [1700, 750], 11: [400, 220] },
  },
  {
    id: "thinCut",
    goal: "pair",
    par: 1,
    hand: ["AS"],
    pockets: CORNERS,
    balls: { 0: [1740, 720], 1: [1800, 150] },
  },
  {
    id: "openTable",
    goal: "flush",
    par: 2,
    hand: ["2H", "6H", "JH"],
    pockets: OPEN,
    balls: { 0: [900, 550], 4: [300, 230], 9: [560, 250] },
  },
  {
    id: "ballInHand",
    goal: "straight",
    par: 2,
    hand: ["4C", "5D", "6S"],
    pockets: CORNERS,
    balls: { 0: [420, 500], 7: [1500, 700], 8: [1650, 260] },
    inHand: "anywhere",
  },
  {
    id: "followThrough",
    goal: "twoPair",
    par: 2,
    hand: ["3C", "TD"],
    pockets: MIDDLES,
    balls: { 0: [300, 700], 3: [640, 560], 10: [1780, 860] },
  },
  {
    id: "drawBack",
    goal: "twoPair",
    par: 2,
    hand: ["6S", "KD"],
    pockets: CORNERS,
    balls: { 0: [1450, 500], 6: [1780, 190], 13: [320, 780] },
  },
  {
    id: "insideStraight",
    goal: "straight",
    par: 2,
    hand: ["7H", "9C", "JS"],
    pockets: CORNERS,
    balls: { 0: [1000, 500], 8: [350, 760], 10: [1650, 240], 2: [700, 400], 13: [1350, 650] },
  },
  {
    id: "oneTwoThree",
    goal: "straight",
    par: 3,
    hand: ["AD", "2C"],
    pockets: CORNERS,
    balls: { 0: [1000, 520], 3: [1700, 240], 4: [1720, 780], 5: [300, 240] },
  },
  {
    id: "fullHouse",
    goal: "fullHouse",
    par: 2,
    hand: ["QH", "QS", "4D"],
    pockets: CORNERS,
    balls: { 0: [800, 600], 12: [280, 760], 4: [1600, 280], 9: [1100, 380] },
  },
  {
    id: "offTheRail",
    goal: "pair",
    par: 1,
    hand: ["5H"],
    pockets: CORNERS,
    balls: { 0: [1000, 760], 5: [1890, 890], 2: [1400, 815], 9: [1440, 735], 12: [1380, 900] },
  },
  {
    id: "combination",
    goal: "pair",
    par: 1,
    hand: ["TS"],
    pockets: CORNERS,
    balls: { 0: [1100, 620], 3: [1500, 380], 10: [1800, 170], 6: [1620, 520], 7: [1380, 560] },
  },
  {
    id: "twoAtOnce",
    goal: "twoPair",
    par: 1,
    hand: ["2S", "9C"],
    pockets: CORNERS,
    balls: { 0: [1400, 450], 2: [1830, 150], 9: [1700, 260] },
  },
  {
    id: "fourOfAKind",
    goal: "quads",
    par: 3,
    hand: ["JC"],
    pockets: CORNERS,
    balls: { 0: [1000, 500], 11: [1700, 250], 14: [960, 190], 15: [1050, 810] },
  },
  {
    id: "tradeUp",
    goal: "flush",
    par: 2,
    hand: ["2D", "7D", "KD", "4S", "9C"],
    pockets: CORNERS,
    balls: { 0: [1100, 420], 5: [1640, 720], 12: [1400, 800] },
  },
  {
    id: "aroundTheTable",
    goal: "straight",
    par: 4,
    hand: ["6H"],
    pockets: CORNERS,
    balls: { 0: [1000, 500], 7: [280, 230], 8: [1720, 230], 9: [1720, 770], 10: [280, 770] },
  },
  {
    id: "flushInFive",
    goal: "flush",
    par: 5,
    hand: [],
    pockets: CORNERS,
    balls: {
      0: [1000, 600],
      2: [1780, 190],
      5: [1560, 200],
      8: [1760, 420],
      11: [1480, 420],
      13: [1250, 260],
    },
  },
  {
    id: "crowdedHouse",
    goal: "fullHouse",
    par: 4,
    hand: ["7C"],
    pockets: CORNERS,
    balls: {
      0: [700, 500],
      7: [320, 260],
      13: [1660, 740],
      14: [1020, 220],
      15: [960, 790],
      3: [1350, 400],
      10: [560, 760],
    },
  },
  {
    id: "straightFlush",
    goal: "straightFlush",
    par: 4,
    hand: ["5C"],
    pockets: CORNERS,
    balls: {
      0: [1100, 400],
      6: [280, 780],
      7: [560, 760],
      8: [330, 520],
      9: [780, 580],
      12: [1400, 700],
    },
  },
  {
    id: "royalFlush",
    goal: "royalFlush",
    par: 5,
    hand: [],
    pockets: CORNERS,
    balls: {
      0: [1100, 560],
      10: [260, 220],
      11: [560, 240],
      12: [320, 480],
      13: [800, 400],
      14: [1040, 820],
      4: [1400, 300],
    },
  },
] as const satisfies readonly (Layout & { id: string })[];

export type ChallengeId = (typeof LAYOUTS)[number]["id"];
