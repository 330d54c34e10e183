import { catalogue } from "../../../shared/games/last-light/text/index.ts";
import type { GameEntry } from "../game.ts";
import cover from "./cover.svg?no-inline";
import type { Light } from "./types.ts";

const lastLight: GameEntry<Light> = {
  blurb: {
    en: {
      name: "Last Light",
      line: "Build a deck and reach the Beacon before dark, alone or together.",
    },
    zh: { name: "最后的光", line: "构筑牌组，在天黑前抵达灯塔。可单人，也可合作。" },
  },
  cover,
  cloth: "#3d2f5c",
  seating: { min: 1, max: 4, usual: 2 },
  minutes: 20,
  catalogue,
  setup: () => import("./setup/index.tsx"),
  table: () => import("./table.tsx"),
  pages: [
    { path: "daily", name: { en: "Daily run", zh: "每日挑战" }, load: () => import("./Daily.tsx") },
  ],
};

export default lastLight;
