import { catalogue } from "../../../shared/games/golf/text/index.ts";
import type { GameEntry } from "../game.ts";
import cover from "./cover.svg?no-inline";
import type { Golf } from "./types.ts";

const golf: GameEntry<Golf> = {
  blurb: {
    en: { name: "Golf", line: "Swap your way to the cheapest six cards. Pairs cancel out." },
    zh: { name: "高尔夫", line: "不断换牌，让六张牌的分数最低。成对即抵消。" },
  },
  cover,
  cloth: "#1f6b47",
  seating: { min: 2, max: 6, usual: 4 },
  minutes: 20,
  catalogue,
  setup: () => import("./setup/index.tsx"),
  table: () => import("./table.tsx"),
};

export default golf;
