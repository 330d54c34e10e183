import { t } from "#shared/text/message.ts";
import type { Opponent } from "../bots/skills.ts";

export const characters: Record<Opponent, { name: string; style: string }> = {
  pip: { name: t("Pip"), style: t("Picked up a cue last week, and misses plenty.") },
  chalky: { name: t("Chalky"), style: t("Takes the easiest pot, whichever card it gives.") },
  rosa: { name: t("Rosa"), style: t("A steady club player who builds a hand.") },
  banks: { name: t("Banks"), style: t("Seldom misses, and holds out for the right card.") },
  duchess: { name: t("The Duchess"), style: t("Thinks a shot ahead, and finds the hidden pots.") },
  shark: { name: t("The Shark"), style: t("Uses spin for position, and gives nothing away.") },
};
