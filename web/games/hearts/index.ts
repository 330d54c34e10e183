import { t } from "#shared/text/message.ts";
import type { GameEntry } from "#web/table/game.ts";
import cover from "./cover.svg?no-inline";
import type { Hearts } from "./table.ts";

const hearts: GameEntry<Hearts> = {
  blurb: () => ({
    name: t("Hearts"),
    line: t("Duck every heart and the queen of spades, or take them all and shoot the moon."),
  }),
  cover,
  cloth: "#6e2440",
  seating: { min: 4, max: 4, usual: 4 },
  minutes: 25,
  short: { hands: 2 },
  catalogue: () => import("#shared/games/hearts/text/index.ts"),
  setup: () => import("./setup.ts"),
  table: () => import("./table.ts"),
};

export default hearts;
