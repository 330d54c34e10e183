import { t } from "#shared/text/message.ts";
import type { GameEntry } from "#web/table/game.ts";
import cover from "./cover.svg?no-inline";
import type { GinRummy } from "./table.ts";

const ginRummy: GameEntry<GinRummy> = {
  blurb: () => ({
    name: t("Gin Rummy"),
    line: t("Draw and discard to make sets and runs, then knock before your rival does."),
  }),
  cover,
  cloth: "#4f5c20",
  seating: { min: 2, max: 2, usual: 2 },
  opener: 1,
  minutes: 20,
  short: { hands: 3 },
  catalogue: () => import("#shared/games/gin-rummy/text/index.ts"),
  setup: () => import("./setup.ts"),
  table: () => import("./table.ts"),
};

export default ginRummy;
