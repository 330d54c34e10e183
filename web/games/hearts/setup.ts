import { optionsSchema } from "#shared/games/hearts/types.ts";
import { t } from "#shared/text/message.ts";
import { handsOption, oneHandPreset, pointsOption, schemaSetup } from "#web/kit/setup.tsx";
import type { Hearts } from "./table.ts";

export default schemaSetup<Hearts>(optionsSchema, (options) => ({
  options: {
    hands: handsOption(
      t("To the limit"),
      t("Play a set number of hands, or go on until someone reaches the limit."),
    ),
    ...(options.hands === null && {
      limit: pointsOption(t("Limit"), t("The game ends when someone has this many points.")),
    }),
    passing: {
      label: t("Passing"),
      help: t("Pass three cards: left, right, across, and then a hand with no pass."),
    },
    pointsOnFirstTrick: {
      label: t("Points on the first trick"),
      help: t("Hearts and the queen of spades may be thrown on the first trick."),
    },
    queenBreaks: {
      label: t("The queen breaks hearts"),
      help: t("Once the queen of spades is played, hearts may be led."),
    },
    jackOfDiamonds: { label: t("Jack of diamonds"), help: t("Whoever takes it scores −10.") },
  },
  presets: [
    { name: t("Classic"), help: t("To 100 points."), options: {} },
    { name: t("Short"), help: t("Four hands: one of each pass."), options: { hands: 4 } },
    oneHandPreset(),
    {
      name: t("Omnibus"),
      help: t("The jack of diamonds takes 10 off your score."),
      options: { jackOfDiamonds: true },
    },
  ],
}));
