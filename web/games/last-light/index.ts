import { t } from "#shared/text/message.ts";
import type { GameEntry } from "#web/table/game.ts";
import cover from "./cover.svg?no-inline";
import type { LastLight } from "./types.ts";

const lastLight: GameEntry<LastLight> = {
  blurb: () => ({
    name: t("Last Light"),
    line: t("Build a deck and reach the Beacon before dark, alone or together."),
  }),
  cover,
  cloth: "#3d2f5c",
  seating: { min: 1, max: 4, usual: 2 },
  minutes: 20,
  short: { world: "wolfRoad", short: true },
  catalogue: () => import("#shared/games/last-light/text/index.ts"),
  setup: () => import("./setup/index.tsx"),
  table: () => import("./table.tsx"),
  pages: [
    { path: "tutorial", name: () => t("Guided game") },
    { path: "journey", name: () => t("Worlds and unlocks") },
    { path: "daily", name: () => t("Daily run") },
  ],
};

export default lastLight;
