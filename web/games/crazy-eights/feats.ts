import type { Event, View } from "#shared/games/crazy-eights/types.ts";
import { at } from "#shared/lists.ts";
import { type Feat, feat, inAnyRound } from "#shared/records/feats.ts";
import { t } from "#shared/text/message.ts";

export default (): Feat<View, Event>[] => [
  feat(
    "out",
    t("Empty-handed"),
    t("Play all your cards."),
    inAnyRound((view, seat) => view.held[seat] === 0),
  ),
  feat(
    "eight",
    t("Saved the best"),
    t("Go out on an eight."),
    inAnyRound(
      ({ held, pile }, seat) => held[seat] === 0 && at(pile, pile.length - 1).startsWith("8"),
    ),
  ),
  feat(
    "crowd",
    t("Life of the party"),
    t("Win at a table of six or more."),
    ({ won, last }) => won && last.seats >= 6,
  ),
];
