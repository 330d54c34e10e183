import { t } from "#shared/text/message.ts";
import type { GameEntry } from "#web/table/game.ts";
import cover from "./cover.svg?no-inline";
import type { BrokenArk } from "./types.ts";

const brokenArk: GameEntry<BrokenArk> = {
  blurb: () => ({
    name: t("Broken Ark"),
    line: t("Bid like bridge, dodge like Hearts, and raise the stakes in secret."),
  }),
  cover,
  cloth: "#1b3f7a",
  seating: { min: 4, max: 4, usual: 4 },
  minutes: 45,
  short: { boards: 1 },
  catalogue: () => import("#shared/games/broken-ark/text/index.ts"),
  setup: () => import("./setup.ts"),
  table: () => import("./table.tsx"),
  pages: [{ path: "tutorial", name: () => t("Guided game") }],
};

export default brokenArk;
