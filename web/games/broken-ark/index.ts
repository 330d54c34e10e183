import { catalogue } from "../../../shared/games/broken-ark/text/index.ts";
import type { GameEntry } from "../game.ts";
import cover from "./cover.svg?no-inline";
import type { Ark } from "./types.ts";

const brokenArk: GameEntry<Ark> = {
  blurb: {
    en: {
      name: "Broken Ark",
      line: "Bid like bridge, dodge like Hearts, and raise the stakes in secret.",
    },
    zh: { name: "破碎方舟", line: "像桥牌一样叫牌，像红心大战一样躲分，还能暗中加码。" },
  },
  cover,
  cloth: "#1b3f7a",
  seating: { min: 4, max: 4, usual: 4 },
  minutes: 45,
  catalogue,
  setup: () => import("./setup/index.tsx"),
  table: () => import("./table.tsx"),
};

export default brokenArk;
