import { optionsSchema } from "#shared/games/poker-pool/options.ts";
import { t } from "#shared/text/message.ts";
import { schemaSetup } from "#web/kit/setup.tsx";
import type { GameSetup } from "#web/table/game.ts";
import { portraits } from "./portraits/index.ts";
import { nextRival, noteWin } from "./rivals.ts";
import type { PokerPool } from "./types.ts";

const form = schemaSetup<PokerPool>(optionsSchema, () => ({
  options: {
    racks: {
      label: t("Racks"),
      help: t("Whoever wins most of them takes the match. The break changes hands each rack."),
      summary: (racks) => (racks === 1 ? null : t("Best of {racks} racks", { racks })),
    },
    guide: {
      label: t("Aiming guide"),
      help: t("The lines that show where the balls will go."),
      name: (guide) => t("{guide, select, long {Long} short {Short} other {None}}", { guide }),
      summary: (guide) =>
        guide === "long"
          ? null
          : t("{guide, select, short {Short guide} other {No guide}}", { guide }),
    },
  },
  presets: [
    { name: t("One rack"), help: t("A few minutes, with the long guide."), options: {} },
    { name: t("Best of three"), help: t("Time for a comeback."), options: { racks: 3 } },
    {
      name: t("Championship"),
      help: t("Best of five, with the short guide."),
      options: { racks: 5, guide: "short" },
    },
  ],
}));

const setup: GameSetup<PokerPool> = {
  ...form,
  portraits,
  // Play now climbs the ladder of named opponents.
  opponents: () => [nextRival() ?? "shark"],
  finished: noteWin,
};

export default setup;
