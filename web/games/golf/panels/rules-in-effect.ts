import { JOKER } from "#shared/cards/cards.ts";
import type { Face } from "#shared/games/golf/grid.ts";
import { cardValue } from "#shared/games/golf/scoring.ts";
import type { Event, View } from "#shared/games/golf/types.ts";
import { type RuleKey, SWITCHES } from "../house-rules.ts";

const revaluing = (card: Face): RuleKey[] =>
  card === JOKER
    ? ["jokers"]
    : SWITCHES.values.filter((key) => cardValue(card, { [key]: true }) !== cardValue(card, {}));

function invoked(event: Event, before: View, after: View): RuleKey[] {
  switch (event.type) {
    case "drew":
    case "took":
    case "swapped":
      return revaluing(event.card);
    case "flipped":
      return revaluing(event.card).concat(before.phase === "choosing" ? "flipAsAction" : []);
    case "revealed":
      return event.cards.flatMap(({ card }) => revaluing(card));
    case "paired": {
      const jokers = after.grids[event.seat]?.[event.column] === JOKER;
      if (jokers && after.options.jokers === "eagleEye") return ["jokers"];
      return event.score < 0 ? ["negativePairsKeepValue"] : [];
    }
    case "knocked":
      return ["knockEarly"];
    default:
      return [];
  }
}

/** The table's house rules that made a difference in the move from one view to the next. */
export function rulesInEffect(events: readonly Event[], before: View, after: View): RuleKey[] {
  const keys = [
    ...events.flatMap((event) => invoked(event, before, after)),
    ...(after.scoring ?? []).flatMap(({ steps }) => steps.map(({ rule }) => rule)),
  ];
  if (after.phase === "opening") keys.push("initialFlips");
  if (after.phase === "flipping") keys.push("flipMode");
  // A view carries only the options that differ from the defaults.
  return keys.filter((key) => key in after.options);
}
