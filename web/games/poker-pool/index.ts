import { t } from "#shared/text/message.ts";
import type { GameEntry } from "#web/table/game.ts";
import cover from "./cover.svg?no-inline";
import type { PokerPool } from "./types.ts";

const pokerPool: GameEntry<PokerPool> = {
  blurb: () => ({
    name: t("Poker Pool"),
    line: t("The ball is the rank, the pocket is the suit. Pot the better hand."),
  }),
  cover,
  cloth: "#137a80",
  seating: { min: 2, max: 2, usual: 2 },
  minutes: 5,
  // It counts racks in a match, and ranks the hand in a single rack.
  scoreless: true,
  catalogue: () => import("#shared/games/poker-pool/text/index.ts"),
  setup: () => import("./setup.ts"),
  table: () => import("./table.tsx"),
  pages: [
    { path: "hall", name: () => t("Challenges") },
    { path: "tutorial", name: () => t("Guided game") },
  ],
};

export default pokerPool;
