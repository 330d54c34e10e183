import type { Event, View } from "#shared/games/hearts/types.ts";
import { at } from "#shared/lists.ts";
import { type Feat, feat } from "#shared/records/feats.ts";
import { t } from "#shared/text/message.ts";

export default (): Feat<View, Event>[] => [
  feat(
    "clean",
    t("Clean hands"),
    t("Score nothing in a hand that has no moon."),
    ({ last, seat }) =>
      last.past.some(({ scores, moon }) => moon === undefined && at(scores, seat) <= 0),
  ),
  feat("moon", t("Moonshot"), t("Shoot the moon."), ({ last, seat }) =>
    last.past.some(({ moon }) => moon === seat),
  ),
  feat(
    "long",
    t("Last one standing"),
    t("Win a game to 100 points."),
    ({ won, last: { options } }) => won && options.hands === null && options.limit === 100,
  ),
];
