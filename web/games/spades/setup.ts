import { optionsSchema } from "#shared/games/spades/types.ts";
import { t } from "#shared/text/message.ts";
import { handsOption, oneHandPreset, pointsOption, schemaSetup } from "#web/kit/setup.tsx";
import type { Spades } from "./table.ts";

export default schemaSetup<Spades>(optionsSchema, (options) => ({
  options: {
    hands: handsOption(
      t("To the target"),
      t("Play a set number of hands, or go on until a side reaches the target."),
    ),
    ...(options.hands === null && {
      target: pointsOption(
        t("Target"),
        t("The game ends when a side has this many points, or falls to −200."),
      ),
    }),
    bags: { label: t("Bags"), help: t("Each tenth extra trick costs 100.") },
    blindNil: { label: t("Blind nil"), help: t("When 100 behind, bid nil unseen, for 200.") },
    solo: { label: t("Solo"), help: t("No partners: each bids and scores alone.") },
  },
  presets: [
    { name: t("Classic"), help: t("Partners, to 500 points."), options: {} },
    { name: t("Short"), help: t("Four hands: each deals once."), options: { hands: 4 } },
    oneHandPreset(),
    { name: t("Solo"), help: t("No partners, to 200."), options: { solo: true, target: 200 } },
  ],
}));
