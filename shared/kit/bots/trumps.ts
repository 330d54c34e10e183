/** Rules of thumb for any game with trumps: how to win a trick, and how to lose one. Self-play set the weights. */
import type { Seat } from "#shared/games/game.ts";
import { highestOf, lengthOf, lowestOf, under } from "./holdings.ts";
import { NONE, type Position } from "./position.ts";

/** The holding of the seat that is due, and the cards of that suit which it has not seen. */
export const heldIn = ({ hands, due }: Position, suit: number): number =>
  hands[due * 4 + suit] ?? 0;
export const unseenIn = ({ live, hands, due }: Position, suit: number): number =>
  (live[suit] ?? 0) & ~(hands[due * 4 + suit] ?? 0);

export const over = (holding: number, height: number): number => holding & (-1 << (height + 1));

export const isVoid = ({ voids }: Position, seat: Seat, suit: number): boolean =>
  (((voids[seat] ?? 0) >> suit) & 1) === 1;

/** Whether a seat has yet to play to the open trick. */
export const playsLater = ({ seats, due, place }: Position, seat: Seat): boolean =>
  (seat - due + seats) % seats < seats - place;

/** The due seat's cards in a suit that beat the trick so far. */
export function winnersIn(position: Position, suit: number): number {
  const { top, trumps } = position;
  const holding = heldIn(position, suit);
  if (suit === top >> 4) return over(holding, top & 15);
  return suit === trumps ? holding : 0;
}

const mayRuff = (position: Position, seat: Seat, suit: number): boolean =>
  suit !== position.trumps &&
  (isVoid(position, seat, suit) || unseenIn(position, suit) === 0) &&
  !isVoid(position, seat, position.trumps) &&
  unseenIn(position, position.trumps) !== 0;

function fearsRuff(position: Position, partner: Seat, suit: number): boolean {
  const { seats, due, place } = position;
  for (let later = 1; later < seats - place; later++) {
    const seat = (due + later) % seats;
    if (seat !== partner && mayRuff(position, seat, suit)) return true;
  }
  return false;
}

/** Cashes a master, gives partner a ruff, or leads low from a short suit. `barred` is led only if it must be. */
export function leadToWin(position: Position, partner: Seat, barred: number): number {
  const { trumps } = position;
  let choice = NONE;
  let most = Number.NEGATIVE_INFINITY;
  for (let suit = 0; suit < 4; suit++) {
    const holding = heldIn(position, suit);
    if (holding === 0) continue;
    const unseen = unseenIn(position, suit);
    const length = lengthOf(holding);
    const out = lengthOf(unseen);
    const above = lengthOf(over(unseen, highestOf(holding)));
    const touching =
      above === 1 && lengthOf(over(holding, highestOf(under(unseen, highestOf(holding))))) > 1;
    const ruffed = fearsRuff(position, partner, suit);
    let high = (above === 0 || touching) && !ruffed;
    let rating: number;
    if (suit === trumps) rating = (above === 0 ? 5.3 : 3.5) + 1.4 * length - 2 * out;
    else if (ruffed) rating = -6.4;
    else if (above === 0) rating = 1.3 * out - 3.8;
    else if (partner !== NONE && mayRuff(position, partner, suit)) {
      rating = 18;
      high = false;
    } else
      rating =
        (touching ? 3 : above === 1 ? -0.25 : 0.5) - (heldIn(position, trumps) ? 1 : -0.4) * length;
    if (suit === barred) rating -= 100;
    if (rating > most) {
      choice = suit * 16 + (high ? highestOf(holding) : lowestOf(holding));
      most = rating;
    }
  }
  return choice;
}

/** The low card that will be missed least: from a short suit while there are trumps to ruff with, but no honour's last guard. */
function discardLow(position: Position): number {
  const { trumps } = position;
  let choice = NONE;
  let least = Number.POSITIVE_INFINITY;
  for (let suit = 0; suit < 4; suit++) {
    const holding = heldIn(position, suit);
    if (holding === 0) continue;
    const unseen = unseenIn(position, suit);
    const length = lengthOf(holding);
    const guards = lengthOf(over(unseen, highestOf(holding))) === length - 1;
    const loss =
      (suit === trumps ? 100 : 0) +
      (guards && length < 4 ? 3.4 / length : 0) +
      (heldIn(position, trumps) ? 1.2 : -0.35) * length +
      0.12 * lowestOf(holding);
    if (loss < least) {
      choice = suit * 16 + lowestOf(holding);
      least = loss;
    }
  }
  return choice;
}

const playLow = (position: Position, following: number): number =>
  following ? position.led * 16 + lowestOf(following) : discardLow(position);

/** Second hand low and third hand high, unless it is to play `high` anyway. It spares a partner's sure trick. */
export function followToWin(position: Position, partner: Seat, high: boolean): number {
  const { led, top, trumps, place, seats, holder } = position;
  const holding = heldIn(position, led);
  const suit = holding ? led : trumps;
  const winners = winnersIn(position, suit);
  if (winners === 0) return playLow(position, holding);
  const last = place === seats - 1;
  const threat = highestOf(unseenIn(position, led));
  if (holder === partner) {
    const unbeaten =
      top >> 4 !== led || ((top & 15) > threat && (holding || !fearsRuff(position, partner, led)));
    if (last || unbeaten) return playLow(position, holding);
  }
  if (last || !holding || fearsRuff(position, partner, led)) return suit * 16 + lowestOf(winners);
  const masters = over(winners, threat);
  if (masters) return led * 16 + lowestOf(masters);
  const gains = over(under(unseenIn(position, led), highestOf(winners)), top & 15);
  if (holder === partner && !gains) return led * 16 + lowestOf(holding);
  return led * 16 + (high || place > 1 ? highestOf(winners) : lowestOf(holding));
}

/** How likely a holding is to be forced to win a trick, by the unseen cards under its lowest three. */
export function dangerOf(holding: number, unseen: number): number {
  let danger = 0;
  for (let round = 0, rest = holding; rest && round < 3; round++, rest &= rest - 1) {
    const lower = lengthOf(unseen & ((rest & -rest) - 1));
    if (lower > 2 * round + 1) danger += Math.max(0, lower - 2.2 * round - 1.8);
  }
  return danger;
}

/** Leads the card that is surest to be beaten. */
export function leadToLose(position: Position, barred: number): number {
  let choice = NONE;
  let least = Number.POSITIVE_INFINITY;
  for (let suit = 0; suit < 4; suit++) {
    const holding = heldIn(position, suit);
    if (holding === 0) continue;
    const unseen = unseenIn(position, suit);
    const above = lengthOf(over(unseen, lowestOf(holding)));
    const risk =
      (above ? (lengthOf(unseen) - above + 1.1) / above : 20) + (suit === barred ? 100 : 0);
    if (risk < least) {
      choice = suit * 16 + lowestOf(holding);
      least = risk;
    }
  }
  return choice;
}

/** Plays the highest card that loses, from the most dangerous suit if it has the choice. */
export function followToLose(position: Position): number {
  const { led, trumps, place, seats } = position;
  const holding = heldIn(position, led);
  if (holding) {
    const losers = holding & ~winnersIn(position, led);
    return (
      led * 16 + (losers || place === seats - 1 ? highestOf(losers || holding) : lowestOf(holding))
    );
  }
  let choice = trumps * 16 + lowestOf(heldIn(position, trumps));
  let most = NONE;
  for (let suit = 0; suit < 4; suit++) {
    const losers = heldIn(position, suit) & ~winnersIn(position, suit);
    if (losers === 0) continue;
    const danger =
      dangerOf(losers, unseenIn(position, suit)) +
      0.053 * highestOf(losers) +
      (suit === trumps ? 6.2 : 0);
    if (danger > most) {
      choice = suit * 16 + highestOf(losers);
      most = danger;
    }
  }
  return choice;
}
