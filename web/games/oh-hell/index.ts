import { t } from "#shared/text/message.ts";
import type { GameEntry } from "#web/table/game.ts";
import cover from "./cover.svg?no-inline";
import type { OhHell } from "./table.ts";

const ohHell: GameEntry<OhHell> = {
  blurb: () => ({
    name: t("Oh Hell"),
    line: t("Say exactly how many tricks you will take. Someone is always wrong."),
  }),
  cover,
  cloth: "#7a3a1c",
  seating: { min: 3, max: 7, usual: 4 },
  opener: 1,
  minutes: 15,
  short: { cards: 6 },
  catalogue: () => import("#shared/games/oh-hell/text/index.ts"),
  setup: () => import("./setup.ts"),
  table: () => import("./table.ts"),
};

export default ohHell;
