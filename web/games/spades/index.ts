import { t } from "#shared/text/message.ts";
import type { GameEntry } from "#web/table/game.ts";
import cover from "./cover.svg?no-inline";
import type { Spades } from "./table.ts";

const spades: GameEntry<Spades> = {
  blurb: () => ({
    name: t("Spades"),
    line: t("Bid your tricks with a partner and make them, or dare to take none."),
  }),
  cover,
  cloth: "#34465c",
  seating: { min: 4, max: 4, usual: 4 },
  opener: 1,
  minutes: 30,
  short: { hands: 2 },
  catalogue: () => import("#shared/games/spades/text/index.ts"),
  setup: () => import("./setup.ts"),
  table: () => import("./table.ts"),
};

export default spades;
