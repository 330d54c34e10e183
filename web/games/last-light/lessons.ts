import { isBeacon } from "#shared/games/last-light/content/index.ts";
import type { View } from "#shared/games/last-light/types.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { type Lessons, when } from "#web/table/lessons.ts";

const atStat = (id: string): string => `[data-stat="${id}"] > button`;
const atCards = (some: { id: number }[]): string =>
  some.map(({ id }) => `[data-spot="card ${id}"]`).join();

export default {
  goal: () => t("Reach the Beacon and clear it, before your light or your health runs out."),
  now(view, { seat, due }) {
    const { turn, row, health, maxHealth } = view;
    const { hand, offers, stops, coins, energy } = at(view.players, seat);
    if (!due || turn === 0) return [];
    if (offers.length > 0)
      return [
        when(
          true,
          "last-light/boon",
          t("Cards that you take make your deck stronger for the rest of this run."),
        ),
      ];
    if (stops.length > 0)
      return [
        when(
          true,
          "last-light/road",
          t("Between acts, the road offers a choice. Nothing attacks you here."),
        ),
      ];
    const [cards, hazards] = [atCards(hand), atCards(row)];
    return [
      when(
        row.some(({ kind }) => isBeacon(kind)),
        "last-light/beacon",
        t("The Beacon is here. Clear it, and you win the run."),
        atStat("beacon"),
      ),
      when(
        row.length && hand.length,
        "last-light/strike",
        t("Clear the hazards above before they hurt you. Pick a card to strike."),
        cards,
      ),
      when(
        row.some(({ progress }) => progress),
        "last-light/progress",
        t("Fill a hazard’s ring in one turn: most progress drains when it ends."),
        hazards,
      ),
      when(
        !row.length || !hand.length,
        "last-light/end",
        t("Nothing more to do? End your turn, and you draw new cards."),
        ".light-end",
      ),
      when(
        row.length,
        "last-light/let-go",
        t("Cannot clear a hazard? Pick it: most can be let go, at a price."),
        hazards,
      ),
      when(
        turn > 1,
        "last-light/light",
        t("Each turn burns 1 light. At 0 the run is lost, so keep moving."),
        atStat("light"),
      ),
      when(
        health < maxHealth,
        "last-light/health",
        t("You were hurt. At 0 health the run is lost."),
        atStat("health"),
      ),
      when(
        energy > 1,
        "last-light/energy",
        t("Energy pays the cost in a card’s corner. What you save, you keep."),
        atStat("energy"),
      ),
      when(
        row.length > 2,
        "last-light/crowd",
        t("Hazards crowd you: the more you leave, the fewer cards you draw."),
        hazards,
      ),
      when(
        hand.some(({ frost }) => frost),
        "last-light/frost",
        t("A frozen card cannot be played. It thaws a little each turn."),
        cards,
      ),
      when(
        coins,
        "last-light/coins",
        t("Clearing hazards earns coins, to spend on the road between acts."),
        atStat("coins"),
      ),
    ];
  },
} satisfies Lessons<View>;
