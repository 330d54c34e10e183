import { t } from "#shared/text/message.ts";
import type { GameEntry } from "#web/table/game.ts";
import cover from "./cover.svg?no-inline";
import type { CrazyEights } from "./table.tsx";

const crazyEights: GameEntry<CrazyEights> = {
  blurb: () => ({
    name: t("Crazy Eights"),
    line: t("Match the suit or the rank, and be first to play every card. Eights are wild."),
  }),
  cover,
  cloth: "#642a7c",
  seating: { min: 2, max: 8, usual: 4 },
  opener: 1,
  minutes: 12,
  catalogue: () => import("#shared/games/crazy-eights/text/index.ts"),
  setup: () => import("./setup.ts"),
  table: () => import("./table.tsx"),
};

export default crazyEights;
