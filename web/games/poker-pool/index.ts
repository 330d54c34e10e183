import { catalogue } from "../../../shared/games/poker-pool/text/index.ts";
import type { GameEntry } from "../game.ts";
import cover from "./cover.svg?no-inline";
import type { Pool } from "./types.ts";

const pokerPool: GameEntry<Pool> = {
  blurb: {
    en: {
      name: "Poker Pool",
      line: "The ball is the rank, the pocket is the suit. Pot the better hand.",
    },
    zh: { name: "扑克台球", line: "球是点数，袋是花色。打出更好的一手牌。" },
  },
  cover,
  cloth: "#137a80",
  seating: { min: 2, max: 2, usual: 2 },
  minutes: 5,
  catalogue,
  setup: () => import("./setup/index.tsx"),
  table: () => import("./table.tsx"),
  pages: [
    {
      path: "tutorial",
      name: { en: "Tutorial", zh: "教程" },
      load: () => import("./tutorial/Tutorial.tsx"),
    },
  ],
};

export default pokerPool;
