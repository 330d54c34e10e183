import { classRank, HAND_CLASSES, type HandClass } from "#shared/games/poker-pool/hands.ts";
import type { Event, View } from "#shared/games/poker-pool/types.ts";
import { at } from "#shared/lists.ts";

import { type Feat, feat, type OwnGame } from "#shared/records/feats.ts";
import { t } from "#shared/text/message.ts";

const endsWith =
  (least: HandClass) =>
  ({ rounds, last, seat }: OwnGame<View, Event>): boolean =>
    [...rounds, last].some(
      ({ hands }) => classRank(at(hands, seat)) >= HAND_CLASSES.indexOf(least),
    );

export default (): Feat<View, Event>[] => [
  feat(
    "straight",
    t("In a line"),
    t("End a rack with a straight or better."),
    endsWith("straight"),
  ),
  feat(
    "house",
    t("Packed house"),
    t("End a rack with a full house or better."),
    endsWith("fullHouse"),
  ),
  feat(
    "clean",
    t("Never in doubt"),
    t("Win a showdown without a miss or a scratch."),
    ({ won, last, events, seat }) =>
      won &&
      last.ending?.by !== "misses" &&
      !events.some(
        (event) => (event.type === "missed" || event.type === "scratched") && event.seat === seat,
      ),
  ),
];
