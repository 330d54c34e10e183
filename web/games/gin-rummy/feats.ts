import type { Ending, Event, View } from "#shared/games/gin-rummy/types.ts";
import { at } from "#shared/lists.ts";

import { type Feat, feat, type OwnGame } from "#shared/records/feats.ts";
import { t } from "#shared/text/message.ts";

const scoredBy =
  (...endings: Ending[]) =>
  ({ last, seat }: OwnGame<View, Event>): boolean =>
    last.past.some(({ by, scores }) => endings.includes(by) && at(scores, seat) > 0);

export default (): Feat<View, Event>[] => [
  feat("gin", t("Gin!"), t("Go out with no deadwood."), scoredBy("gin", "bigGin")),
  feat("undercut", t("Not so fast"), t("Undercut a knock."), scoredBy("undercut")),
  feat(
    "shutout",
    t("Shutout"),
    t("Win a game of three hands or more before your opponent scores."),
    ({ won, last: { past }, seat }) =>
      won && past.length >= 3 && past.every(({ scores }) => scores[1 - seat] === 0),
  ),
];
