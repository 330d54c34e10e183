import { optionsSchema } from "#shared/games/crazy-eights/types.ts";
import { t } from "#shared/text/message.ts";
import { oneHandPreset, schemaSetup } from "#web/kit/setup.tsx";
import type { CrazyEights } from "./table.tsx";

export default schemaSetup<CrazyEights>(optionsSchema, (options) => ({
  options: {
    hands: {
      label: t("Hands"),
      help: t("After the last hand, the lowest total wins."),
      summary: (hands) => t("{hands, plural, one {# hand} other {# hands}}", { hands }),
    },
    specials: {
      label: t("Special cards"),
      help: t("A two makes the next player draw two, a queen skips them, and an ace reverses."),
    },
    ...(options.specials && {
      stacking: {
        label: t("Stacking twos"),
        help: t("Play a two on a two to pass the whole debt on."),
      },
    }),
    drawUntilPlayable: {
      label: t("Draw until you can play"),
      help: t("A draw goes on until it finds a card that fits."),
    },
  },
  presets: [
    { name: t("Classic"), help: t("Three hands, with special cards."), options: {} },
    oneHandPreset(),
    { name: t("Simple"), help: t("Only eights are special."), options: { specials: false } },
    {
      name: t("Cruel"),
      help: t("Keep drawing until a card fits."),
      options: { drawUntilPlayable: true },
    },
  ],
}));
