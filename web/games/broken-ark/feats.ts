import { type Contract, tricksNeeded } from "#shared/games/broken-ark/auction.ts";
import { teamOf } from "#shared/games/broken-ark/seats.ts";
import type { Event, View } from "#shared/games/broken-ark/types.ts";

import { type Feat, feat, type OwnGame } from "#shared/records/feats.ts";
import { t } from "#shared/text/message.ts";

const made =
  (fits: (contract: Contract) => boolean) =>
  ({ last, seat }: OwnGame<View, Event>): boolean =>
    last.past.some(
      ({ contract, tricks }) =>
        contract &&
        teamOf(contract.declarer) === teamOf(seat) &&
        tricks >= tricksNeeded(contract) &&
        fits(contract),
    );

export default (): Feat<View, Event>[] => [
  feat(
    "contract",
    t("As good as your word"),
    t("Make a contract."),
    made(() => true),
  ),
  feat(
    "doubled",
    t("Doubters"),
    t("Make a doubled contract."),
    made(({ doubled }) => doubled > 0),
  ),
  feat(
    "high",
    t("High water"),
    t("Make a contract at level 4 or above."),
    made(({ level }) => level >= 4),
  ),
  feat(
    "slam",
    t("Landfall"),
    t("Win the match with a slam."),
    ({ won, last }) => won && last.ending?.by === "slam",
  ),
];
