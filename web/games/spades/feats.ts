import type { Event, View } from "#shared/games/spades/types.ts";
import { trickCounts } from "#shared/kit/tricks.ts";
import { type Feat, feat, inAnyRound } from "#shared/records/feats.ts";
import { t } from "#shared/text/message.ts";

const madeNil = (view: View, seat: number): boolean =>
  view.bids[seat] === 0 && trickCounts(view)[seat] === 0;
const madeSix = (view: View, seat: number): boolean =>
  Math.min(view.bids[seat] ?? 0, trickCounts(view)[seat] ?? 0) >= 6;

export default (): Feat<View, Event>[] => [
  feat("win", t("Called it"), t("Win a game."), ({ won }) => won),
  feat("nil", t("Not a thing"), t("Make a nil."), inAnyRound(madeNil)),
  feat("six", t("Heavy lifting"), t("Bid six or more, and take them."), inAnyRound(madeSix)),
];
