import type { Seat } from "#shared/games/game.ts";
import type { Words } from "#shared/games/words.ts";
import { namesOf } from "#shared/games/words.ts";
import { bidTotal } from "#shared/kit/bidding.ts";
import { biddingWords, sayStanding } from "#shared/kit/bidding-words.ts";
import { trickCounts } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { isUnseen, moves, spadesBroken } from "../rules.ts";
import { scoreSide, sideOf, sidesOf } from "../scoring.ts";
import type { Event, Move, View } from "../types.ts";

function standing(view: View, seat: Seat): string {
  if (view.bids[seat] !== 0) return sayStanding(view, seat);
  const won = at(trickCounts(view), seat);
  if (won > 0) return t("Nil failed: {won}", { won });
  return view.blind.includes(seat) ? t("Blind nil") : t("Nil");
}

function meaning(tricks: number, view: View): string {
  if (tricks === 0) return t("Nil: take no trick for +100. Take any, and it is −100.");
  const side = sideOf(view.seat ?? 0, view.options);
  const bid = tricks + bidTotal(view, side);
  const points = 10 * bid;
  if (side.filter((seat) => view.bids[seat] === null).length > 1)
    return t("Your partner’s bid adds to it. Your part wins or loses {points}.", { points });
  return view.options.solo
    ? t("Take {bid} or more for +{points}. Fewer is −{points}.", { bid, points })
    : t("Your side needs {bid} in all for +{points}. Fewer is −{points}.", { bid, points });
}

const common = biddingWords<View>({
  playable: moves.playable,
  standing,
  meaning,
  aim: (view, seat) => ({ avoids: view.bids[seat] === 0, side: sideOf(seat, view.options) }),
  facts: (view, names) => [
    ...sidesOf(view.options).map((side) => {
      const { won, bid, bags } = scoreSide(side, trickCounts(view), view);
      const who = namesOf(side, names);
      return view.options.bags
        ? t("{who, list}: won {won} of {bid}, with {bags, plural, one {# bag} other {# bags}}.", {
            who,
            won,
            bid,
            bags,
          })
        : t("{who, list}: won {won} of {bid}.", { who, won, bid });
    }),
    spadesBroken(view) ? t("Spades may be led.") : t("Spades may not be led yet."),
  ],
  refusals: {
    "spades/over-thirteen": t("Your bid and your partner’s may not add up to more than 13."),
    "spades/unbroken": t("You may not lead a spade until one has been played."),
    "spades/look-first": t("First look at your cards, or bid blind nil."),
  },
});

const words: Words<View, Move, Event> = {
  ...common,
  status: (view, names) =>
    view.due[0] === view.seat && isUnseen(view, view.seat)
      ? t("Look at your cards, or bid nil without seeing them.")
      : common.status(view, names),
  move(move, view, names) {
    if (move.type === "look") return t("Look at my cards");
    if (move.type === "blindNil") return t("Blind nil: win or lose 200");
    return common.move(move, view, names);
  },
  why(move, view) {
    if (move.type === "look") return t("A blind nil is a long shot.");
    if (move.type === "blindNil") return t("It is a gamble for 200 points.");
    return common.why?.(move, view) ?? null;
  },
  typed(move, view) {
    if (move.type === "look") return ["look"];
    if (move.type === "blindNil") return ["blind", "blind nil"];
    const nil = move.type === "bid" && move.tricks === 0 ? ["nil"] : [];
    return [...nil, ...(common.typed?.(move, view) ?? [])];
  },
  event(event, names) {
    const name = "seat" in event ? at(names, event.seat) : "";
    if (event.type === "looked") return t("{name} looks at their cards.", { name });
    if (event.type === "blindNil") return t("{name} bids blind nil!", { name });
    if (event.type === "bid" && event.tricks === 0) return t("{name} bids nil.", { name });
    return common.event(event, names);
  },
};

export default { words, standing, meaning };
