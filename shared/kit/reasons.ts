/** Why a card or a bid is a good one, from the viewer's own hand and the cards that have been played. */
import { type Card, DECK, suitOf } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { at, best } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { cards } from "#shared/text/site/cards.ts";
import { heightOf, ofSuit, without } from "./hands.ts";
import type { TrickMove } from "./trick-moves.ts";
import { type TrickPlay, tricksOf, winnerOf } from "./tricks.ts";

/** What a seat is playing for. */
export interface Aim {
  /** Whether it would rather lose this trick. */
  avoids?: boolean;
  /** The seats that it scores with. */
  side?: readonly Seat[];
  /** Whether a card costs points to whoever takes it. */
  costs?(card: Card): boolean;
}

interface Turn extends Aim {
  hand: Card[];
  playable: Card[];
  play: TrickPlay;
}

/** For a move that no plain fact explains. */
export const sayEstimate = (): string => t("The bot expects the most from it.");

export const countHighCards = (hand: readonly Card[]): number =>
  hand.filter((card) => heightOf(card) >= heightOf("JS")).length;

/** Whether the last of a trick's cards is its best so far. */
const endsBest = (trick: Card[], { trumps }: TrickPlay): boolean =>
  winnerOf({ leader: 0, cards: trick }, { seats: trick.length, trumps }) === trick.length - 1;

function whyVoid(card: Card, { hand }: Turn): string | null {
  const suit = suitOf(card);
  return ofSuit(hand, suit).length === 1
    ? t("Leaves you with no {suit} to follow with.", { suit: cards.suits[suit] })
    : null;
}

function whyLead(card: Card, turn: Turn, unseen: Card[]): string {
  const suit = suitOf(card);
  const others = ofSuit(unseen, suit);
  if (others.length > 0 && others.every((other) => heightOf(other) > heightOf(card)))
    return t("Any other card of its suit will beat it.");
  if (suit === turn.play.trumps) return t("Draws out the other players’ trumps.");
  const top = best(ofSuit(turn.hand, suit), heightOf);
  if (turn.avoids && heightOf(card) < heightOf("8S"))
    return t("A low lead is unlikely to win the trick.");
  if (top === card) return whyVoid(card, turn) ?? t("Draws out the higher cards of its suit.");
  return t("Keeps your {card} for later.", { card: cards.name(top) });
}

function whyWin(card: Card, turn: Turn, trick: Card[], last: boolean): string {
  const { playable, play, costs, avoids } = turn;
  if (last && costs && ![...trick, card].some(costs))
    return t("Wins a trick with no penalty in it.");
  if (avoids && playable.every((each) => endsBest([...trick, each], play)))
    return t("Wins the trick, but you have no card that ducks it.");
  const top = best(ofSuit(playable, suitOf(card)), heightOf);
  return top === card
    ? t("Wins the trick.")
    : t("Wins the trick, and keeps your {card}.", { card: cards.name(top) });
}

function whyLose(card: Card, turn: Turn): string {
  const { playable, play, side, costs, avoids } = turn;
  const { open } = tricksOf(play);
  if (costs?.(card)) return t("Loses the trick, so someone else takes its penalty.");
  if (!avoids && side?.includes(winnerOf(open, play)))
    return t("Your partner is ahead in this trick.");
  const winners = playable.filter((each) => endsBest([...open.cards, each], play));
  if (winners.length > 0)
    return avoids
      ? t("Loses a trick that you do not want.")
      : t("Loses the trick, but keeps your {card}.", { card: cards.name(best(winners, heightOf)) });
  const top = best(playable, heightOf);
  if (heightOf(card) === heightOf(top)) return t("Sheds your highest card, and cannot win.");
  return (
    whyVoid(card, turn) ??
    t("You cannot win this trick, so keep your {card}.", { card: cards.name(top) })
  );
}

export function whyCard(move: TrickMove, turn: Turn): string {
  if (move.type === "claim") return t("No card can beat yours.");
  const { card } = move;
  const { hand, playable, play } = turn;
  if (playable.length === 1) return t("It is the only card that you may play.");
  const trick = tricksOf(play).open.cards;
  if (!endsBest([...trick, card], play)) return whyLose(card, turn);

  const unseen = without(DECK, ...play.played, ...hand);
  const last = trick.length === play.seats - 1;
  const threats = unseen.filter((other) => endsBest([...trick, card, other], play));
  if (last || threats.length === 0) return whyWin(card, turn, trick, last);
  if (ofSuit(threats, suitOf(card)).length === 0) return t("Only a trump can beat it.");
  if (trick.length === 0) return whyLead(card, turn, unseen);
  if (suitOf(card) !== suitOf(at(trick, 0))) return t("Only a higher trump can beat it.");
  return turn.avoids
    ? t("A later player may still overtake it.")
    : t("Beats every card in the trick so far.");
}

export const whyBid = (hand: Card[], { trumps }: TrickPlay): string =>
  t(
    "You hold {trumps, plural, =0 {no trumps} one {# trump} other {# trumps}} and {high, plural, =0 {no other high card} one {# other high card} other {# other high cards}}.",
    {
      trumps: ofSuit(hand, trumps).length,
      high: countHighCards(hand.filter((card) => suitOf(card) !== trumps)),
    },
  );
