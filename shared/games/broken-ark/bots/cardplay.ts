/**
 * Card play by rule of thumb: a card is worth the trick that it may win or shed, less what keeping
 * it is worth. It reads only the hand of the seat that is due, and the cards that all have seen.
 */
import { DECK } from "#shared/cards/cards.ts";
import {
  codeOf,
  DIAMONDS,
  HEARTS,
  lengthOf,
  lowestOf,
  read,
  SPADES,
} from "#shared/kit/bots/holdings.ts";
import type { Position } from "#shared/kit/bots/position.ts";
import { HEART_POINTS, WORTH } from "../card-score.ts";
import type { Stakes } from "../detention.ts";

const [QUEEN, JACK, TEN, FIVE_OF_HEARTS] = [codeOf("QS"), codeOf("JD"), codeOf("TC"), codeOf("5H")];
/** What a trick is worth, to either side, while there is a contract to make or break. */
const TRICK = 70;
/** The ten of clubs mostly multiplies a loss. */
const TEN_GUESS = -30;

export interface Prices {
  trick: number;
  /** What each card is worth to whoever takes it, by code. */
  cards: Int32Array;
}

export function pricesOf(stakes: Stakes, contested: boolean): Prices {
  const cards = new Int32Array(64);
  for (const card of DECK) cards[codeOf(card)] = (HEART_POINTS[card] ?? 0) * stakes.AH;
  cards[QUEEN] = WORTH.QS * stakes.QS;
  cards[JACK] = WORTH.JD * stakes.JD;
  cards[TEN] = TEN_GUESS * stakes.TC;
  return { trick: contested ? TRICK : 0, cards };
}

/** What others may yet put on a card that is high enough to catch it. */
function looming(code: number, unseen: number, cards: Int32Array): number {
  const suit = code >> 4;
  if (suit === HEARTS) return read(cards, FIVE_OF_HEARTS);
  const prize = suit === SPADES ? QUEEN : suit === DIAMONDS ? JACK : TEN;
  return code > prize && unseen & (1 << (prize & 15)) ? read(cards, prize) * 0.3 : 0;
}

export function chooseCard(position: Position, { trick, cards }: Prices): number {
  const { due, hands, live, led, trumps, count, place } = position;
  const following = led >= 0 && read(hands, due * 4 + led) !== 0;
  let pot = trick;
  for (let index = count - place; index < count; index++)
    pot += read(cards, read(position.played, index));
  const partnerHolds = place > 0 && position.holder === (due ^ 2);
  const leftVoids = read(position.voids, (due + 1) & 3);
  const rivalVoids = place === 0 ? leftVoids | read(position.voids, (due + 3) & 3) : leftVoids;
  const trumpsOut = trumps < 4 ? read(live, trumps) & ~read(hands, due * 4 + trumps) : 0;

  let choice = 0;
  let highest = -1e9;
  for (let suit = following ? led : 0; suit <= (following ? led : 3); suit++) {
    const holding = read(hands, due * 4 + suit);
    const unseen = read(live, suit) & ~holding;
    const length = lengthOf(holding);
    for (let rest = holding; rest; rest &= rest - 1) {
      const height = lowestOf(rest);
      const code = suit * 16 + height;
      const above = lengthOf(unseen >> height);
      const beats = position.beats(code);
      const top = beats ? code : position.top;
      const rivals = read(live, top >> 4) & ~read(hands, due * 4 + (top >> 4));
      const threats = beats ? above : lengthOf(rivals >> (top & 15));
      const danger = looming(code, unseen, cards);
      const stake = pot + read(cards, code) + (beats && place < 3 ? danger : 0);
      const trickSuit = place === 0 ? suit : led;

      // The chance that this side takes the trick, with the others wanting it or ducking it.
      let ours: number;
      if (!beats && !partnerHolds) ours = place > 1 ? 0 : stake > 0 && threats > 0 ? 0.4 : 0.1;
      else if (place === 3) ours = 1;
      else if (stake < 0) ours = 1 - (0.8 * threats) / (lengthOf(rivals) + 1);
      else if (top >> 4 !== trumps && trumpsOut && (rivalVoids >> trickSuit) & 1) ours = 0.2;
      else if (threats === 0 || top >> 4 !== trickSuit) ours = 0.95;
      else ours = place === 2 ? 0.9 / (1 + threats * threats * 0.4) : 0.36 + 0.1 / threats;

      const winner = above === 0 ? 0.8 : above < length ? 0.55 / above : 0;
      const kept = trick * (winner + (suit === trumps ? 0.7 : 0)) + danger * 0.4 + height * 0.2;
      const lead =
        place === 0 ? length * 2 + (suit === trumps ? trick * (length - 2) * 0.2 : 0) : 0;
      const value = (2 * ours - 1) * stake - kept - read(cards, code) * 0.25 + lead;
      if (value > highest) {
        highest = value;
        choice = code;
      }
    }
  }
  return choice;
}
