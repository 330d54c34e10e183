import { t } from "#shared/text/message.ts";
import type { GameEntry } from "#web/table/game.ts";
import cover from "./cover.svg?no-inline";
import type { Golf } from "./types.ts";

const golf: GameEntry<Golf> = {
  blurb: () => ({
    name: t("Golf"),
    line: t("Swap your way to the cheapest six cards. Pairs cancel out."),
  }),
  cover,
  cloth: "#1f6b47",
  seating: { min: 2, max: 6, usual: 4 },
  minutes: 20,
  short: { holes: 2 },
  catalogue: () => import("#shared/games/golf/text/index.ts"),
  setup: () => import("./setup/index.tsx"),
  table: () => import("./table.tsx"),
  pages: [{ path: "tutorial", name: () => t("Guided game") }],
};

export default golf;
