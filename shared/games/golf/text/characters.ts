import { t } from "#shared/text/message.ts";
import type { Character } from "../bots/index.ts";

export const characters: Record<Character, { name: string; style: string }> = {
  birdie: { name: t("Birdie"), style: t("A beginner who cannot resist a pair.") },
  divot: { name: t("Divot"), style: t("Swings at everything, and often misses.") },
  mulligan: { name: t("Mulligan"), style: t("Would always rather try the stock again.") },
  bunker: { name: t("Bunker"), style: t("Digs in and waits for a really low card.") },
  dash: { name: t("Dash"), style: t("Races to go out while you are still setting up.") },
  fairway: { name: t("Fairway"), style: t("A strong player who minds only her own cards.") },
  albatross: {
    name: t("Albatross"),
    style: t("An expert who plays the long game for a tiny score."),
  },
  marshal: { name: t("Marshal"), style: t("An expert who never hands you the card you need.") },
};
