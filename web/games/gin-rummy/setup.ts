import { optionsSchema } from "#shared/games/gin-rummy/types.ts";
import { t } from "#shared/text/message.ts";
import { handsOption, oneHandPreset, pointsOption, schemaSetup } from "#web/kit/setup.tsx";
import type { GinRummy } from "./table.ts";

export default schemaSetup<GinRummy>(optionsSchema, (options) => ({
  options: {
    hands: handsOption(
      t("To the target"),
      t("Play a set number of hands, or go on until someone reaches the target."),
    ),
    ...(options.hands === null && {
      target: pointsOption(t("Target"), t("The first to this many points wins.")),
    }),
    oklahoma: {
      label: t("Oklahoma"),
      help: t("The first upturned card sets the most that may knock. An ace means gin only."),
    },
    bigGin: {
      label: t("Big gin"),
      help: t("Eleven melded cards end the hand with no discard, for a bonus of 31."),
    },
  },
  presets: [
    { name: t("Classic"), help: t("To 100 points."), options: {} },
    { name: t("Short"), help: t("Three hands."), options: { hands: 3 } },
    oneHandPreset(),
    {
      name: t("Oklahoma"),
      help: t("The first card turned up says how low you must get to knock."),
      options: { oklahoma: true },
    },
  ],
}));
