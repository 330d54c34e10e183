import { t } from "#shared/text/message.ts";
import type { WorldId } from "../content/index.ts";

export const worlds: Record<WorldId, { name: string; line: string }> = {
  wolfRoad: { name: t("Wolf Road"), line: t("Beasts punish half measures.") },
  mothMill: {
    name: t("Moth Mill"),
    line: t("The swarm feeds both the danger and your best weapon."),
  },
  rimeFerry: {
    name: t("Rime Ferry"),
    line: t("Cold locks your hand, and frozen cards can hit back."),
  },
  magpieMarket: {
    name: t("Magpie Market"),
    line: t("Thieves thin your deck while creditors clog it."),
  },
  fogFen: { name: t("Fog Fen"), line: t("A shape in the fog could be a chest, or an adder.") },
  cinderKiln: {
    name: t("Cinder Kiln"),
    line: t("Every card adds heat, and a flare burns both sides."),
  },
  wildOrchard: {
    name: t("Wild Orchard"),
    line: t("Whatever you leave standing grows, fruit and thorn alike."),
  },
  tideCauseway: {
    name: t("Tide Causeway"),
    line: t("Everything rises and falls with the tide. Pick your moment."),
  },
  whisperAbbey: {
    name: t("Whisper Abbey"),
    line: t("Cards act as you draw them, and not all are yours."),
  },
  clockTower: { name: t("Clock Tower"), line: t("Nothing hurts you until its time runs out.") },
  giantsStair: {
    name: t("Giant’s Stair"),
    line: t("Hazards come in single file, and heavy blows carry on."),
  },
  starlessDeep: {
    name: t("Starless Deep"),
    line: t("The dark eats your light, and so do your best cards."),
  },
};

export const gauges: Partial<Record<WorldId, string>> = {
  cinderKiln: t("Heat"),
  tideCauseway: t("Tide"),
};
