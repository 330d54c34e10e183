import type { Seat } from "#shared/games/game.ts";
import { leadersOf, type Series, totalsOf } from "#shared/kit/rounds.ts";
import { at, best } from "#shared/lists.ts";
import { type Arrangement, bestArrangements, countOf, type Defence, defend } from "./melds.ts";
import type { Ending, HandScore, Knock, Options, State } from "./types.ts";

export const HAND_SIZE = 10;
export const BONUS = { knock: 0, undercut: 25, gin: 25, bigGin: 31 };

export interface Showdown {
  knocker: Seat;
  attack: Arrangement;
  defence: Defence;
  by: Exclude<Ending, "void">;
  winner: Seat;
  /** Between the two counts of deadwood. The winner scores this and the bonus. */
  difference: number;
}

/** Of the knocker's arrangements with the least deadwood, it takes the one that is best for them. */
export function showdownOf({ knocker, hands }: Knock): Showdown {
  const [hand, other] = [at(hands, knocker), at(hands, 1 - knocker)];
  const { attack, defence } = best(
    bestArrangements(hand).map((attack) => ({
      attack,
      defence: defend(other, attack),
    })),
    (each) => countOf(each.defence.deadwood),
  );
  const lead = countOf(defence.deadwood) - countOf(attack.deadwood);
  const gin = hand.length > HAND_SIZE ? "bigGin" : "gin";
  const by = attack.deadwood.length === 0 ? gin : lead > 0 ? "knock" : "undercut";
  const winner = by === "undercut" ? 1 - knocker : knocker;
  return { knocker, attack, defence, by, winner, difference: Math.abs(lead) };
}

export function scoreHand({ knocker, hands }: State): HandScore {
  if (knocker === null) return { scores: [0, 0], by: "void" };
  const { by, winner, difference } = showdownOf({ knocker, hands });
  return { scores: [0, 0].with(winner, difference + BONUS[by]), by };
}

export function winners(series: Series<Options>): Seat[] | null {
  const { hands, target } = series.options;
  const totals = totalsOf(series);
  const over = hands === null ? Math.max(...totals) >= target : series.past.length === hands;
  return over ? leadersOf(totals, "high") : null;
}
