import { optionsSchema } from "#shared/games/oh-hell/types.ts";
import { t } from "#shared/text/message.ts";
import { schemaSetup } from "#web/kit/setup.tsx";
import type { OhHell } from "./table.ts";

export default schemaSetup<OhHell>(optionsSchema, () => ({
  options: {
    cards: {
      label: t("Cards in the first hand"),
      help: t("Each later hand has one fewer. A full table may get fewer, as the deck allows."),
      summary: (cards) => t("From {cards, plural, one {# card} other {# cards}}", { cards }),
    },
    andBack: {
      label: t("And back up"),
      help: t("After the one-card hand, climb back to the first size."),
    },
    hook: {
      label: t("The hook"),
      help: t("The dealer may not make the bids add up to the tricks."),
    },
    exactOnly: {
      label: t("Exact bids only"),
      help: t("A missed bid scores nothing, not even its tricks."),
    },
  },
  presets: [
    { name: t("Classic"), help: t("Seven cards, down to one."), options: {} },
    { name: t("Short"), help: t("Four cards, down to one."), options: { cards: 4 } },
    {
      name: t("Long"),
      help: t("Ten cards, down to one and back."),
      options: { cards: 10, andBack: true },
    },
  ],
}));
