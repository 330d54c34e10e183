/**
 * Judges the end of a turn by its margin: the strokes by which this seat can expect to beat the
 * mean of its rivals on this hole.
 */
import { at, range, sum } from "#shared/lists.ts";
import {
  BLACKJACK,
  KNOCK_BONUS,
  KNOCK_PENALTY,
  pairBonuses,
  UNDERDOG_BONUS,
} from "../../scoring.ts";
import type { View } from "../../types.ts";
import { ownSeat } from "../seat.ts";
import { type Network, predict } from "./network.ts";
import { DOWN, expect, FACES, type Kind, kindOf, type Odds, readOdds } from "./odds.ts";
import {
  type Kinds,
  type Prospects,
  prospects,
  savings,
  scoreOf,
  WORTH_TAKING,
} from "./prospects.ts";

/** What the next player makes of a discard. */
interface Gift {
  /** The strokes that it saves them beyond what a draw would. */
  gain: number;
  /** The chance that they take it, and that they take it and turn up a card. */
  taken: number;
  hastens: number;
}

export interface Outlook {
  view: View;
  odds: Odds;
  grid: Kinds;
  /** The other players, in the order in which they play next. */
  rivals: Prospects[];
  /** By the kind discarded. The last is for a face-down card, whatever it proves to be. */
  gifts: Gift[];
}

export function readOutlook(view: View): Outlook {
  const odds = readOdds(view);
  const seats = view.grids.length;
  const grids = range(seats).map((n) => at(view.grids, (ownSeat(view) + n) % seats).map(kindOf));
  const rivals = grids.slice(1).map((grid) => prospects(grid, odds));

  const gifts = FACES.map((_, card): Gift => {
    const { up, down } = savings(at(grids, 1), card, odds);
    const saved = Math.max(up, down);
    const taken = Number(saved >= WORTH_TAKING);
    return { gain: taken * (saved - at(rivals, 0).gain), taken, hastens: down > up ? taken : 0 };
  });
  const mean = (part: keyof Gift): number => expect(odds.hidden, (card) => at(gifts, card)[part]);
  gifts.push({ gain: mean("gain"), taken: mean("taken"), hastens: mean("hastens") });
  return { view, odds, grid: at(grids, 0), rivals, gifts };
}

const describe = (player: Prospects): number[] => [
  player.faceDown / 2 - 1,
  Number(player.faceDown === 1),
  Number(player.faceDown === 2),
  player.gain / 2 - 1,
  player.gainUp / 2 - 0.5,
  player.gainDown - 1.5,
  player.windfall - 1,
  player.potential / 6 - 1.5,
  player.pace * 4 - 1,
];

const meanOf = (players: Prospects[], part: (player: Prospects) => number): number =>
  sum(players.map(part)) / players.length;

const urgency = (faceDown: number): number => 1 / (faceDown * faceDown);

/** What the network sees, each number scaled to lie around 0. */
export function features({ rivals, gifts }: Outlook, own: Prospects, discard: Kind): number[] {
  const gift = at(gifts, discard);
  const share = 1 / rivals.length;
  const hurry = meanOf(rivals, ({ faceDown }) => urgency(faceDown)) * rivals.length;
  const inputs = describe(own).concat(describe(at(rivals, 0)));
  inputs.push((gift.gain * share) / 2, gift.taken, gift.hastens, share * 2 - 1);
  inputs.push(hurry - urgency(at(rivals, 0).faceDown), meanOf(rivals, ({ gain }) => gain) / 2 - 1);
  return inputs;
}

/** The margin if the hole ended as the cards lie. The network predicts how it will change. */
export const lead = ({ rivals }: Outlook, own: Prospects): number =>
  meanOf(rivals, ({ score }) => score) - own.score;

/** What the options that concern one grid alone add to it. */
function bonus(grid: Kinds, ending: boolean, outlook: Outlook): number {
  const { options } = outlook.view;
  if (!options.wolfpack && !options.fourOfAKind && !options.blackjack) return 0;
  const last = grid.indexOf(DOWN);
  if (ending && last >= 0 && last === grid.lastIndexOf(DOWN))
    return expect(outlook.odds.hidden, (card) => bonus(grid.with(last, card), true, outlook));

  const cells = grid.map((kind) => FACES[kind] ?? 0);
  const forPairs = pairBonuses(cells, options);
  const total = scoreOf(grid, outlook.odds.now) + forPairs;
  return options.blackjack && last < 0 && total === BLACKJACK ? forPairs - total : forPairs;
}

/** The chance that a rival ends on less than `score`. Each card face down blurs their own. */
const chanceBeaten = (score: number, rival: Prospects, saved: number): number =>
  1 / (1 + Math.exp((rival.score - saved - score + 0.5) / (1.5 + 0.8 * rival.faceDown)));

/** The margin once this seat has played its last turn, which needs no guess at the hole's length. */
export function closingMargin(outlook: Outlook, grid: Kinds, discard: Kind): number {
  const { view, odds, rivals, gifts } = outlook;
  const { knockPenalty, knockBonus, underdogBonus } = view.options;
  const goingOut = view.turnsLeft === undefined;
  const yetToPlay = view.turnsLeft === undefined ? rivals.length : view.turnsLeft - 1;
  const saved = rivals.map((rival, order) => {
    if (order >= yetToPlay) return 0;
    return rival.gain + (order === 0 ? at(gifts, discard).gain : rival.windfall / 2);
  });

  const own = prospects(grid, odds);
  const extra = bonus(grid, true, outlook);
  const lowest = rivals.reduce(
    (chance, rival, order) =>
      chance * (1 - chanceBeaten(own.score + extra, rival, at(saved, order))),
    1,
  );
  let margin = lead(outlook, own) - extra - sum(saved) / rivals.length;
  if (goingOut && knockPenalty) margin += KNOCK_PENALTY * (lowest - 1);
  if (goingOut && knockBonus) margin -= KNOCK_BONUS;
  if (goingOut && underdogBonus) margin -= UNDERDOG_BONUS * (lowest - 1 / (rivals.length + 1));
  return margin;
}

export const isLastTurn = ({ view }: Outlook, grid: Kinds): boolean =>
  view.finisher !== undefined || !grid.includes(DOWN);

/** The margin when a turn ends with this grid, and this kind on top of the discard pile. */
export function margin(outlook: Outlook, grid: Kinds, discard: Kind, network: Network): number {
  if (isLastTurn(outlook, grid)) return closingMargin(outlook, grid, discard);
  const own = prospects(grid, outlook.odds);
  const change = predict(network, features(outlook, own, discard));
  return lead(outlook, own) - bonus(grid, false, outlook) + change;
}
