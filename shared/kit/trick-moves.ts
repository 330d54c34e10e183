/** The two moves of a trick game: to play a card, and to claim that the rest are yours. */
import * as v from "valibot";
import { type Card, DECK } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { at, best } from "#shared/lists.ts";
import { type Result, refuse } from "#shared/result.ts";
import { without } from "./hands.ts";
import { leftOf, type Played, type Round } from "./rounds.ts";
import { ACES_HIGH, following, type Ranking, suitLed, type TrickPlay, tricksOf } from "./tricks.ts";

export const cardSchema = v.picklist(DECK);

export const trickSchemas = [
  v.strictObject({ type: v.literal("play"), card: cardSchema }),
  v.strictObject({ type: v.literal("claim") }),
] as const;

export type TrickMove = v.InferOutput<(typeof trickSchemas)[number]>;

export type TrickEvent =
  | { type: "played"; seat: Seat; card: Card }
  /** `trick` counts from 1. */
  | { type: "won"; seat: Seat; trick: number }
  /** The remaining `tricks` were played out at once, and `seat` took them all. */
  | { type: "claimed"; seat: Seat; tricks: number };

/** How a game differs from "follow suit if you can", with a whole deck and aces high. */
export interface TrickRules<Play> {
  /** The code that refuses a card. It is waived when every card that follows suit has one. */
  forbids?(card: Card, play: Play): string | null;
  ranking?: Ranking;
  deck?: readonly Card[];
}

export function trickMoves<Play extends TrickPlay>(rules: TrickRules<Play> = {}) {
  const { forbids = () => null, ranking = ACES_HIGH, deck = DECK } = rules;

  function playable(hand: Card[], play: Play): Card[] {
    const cards = following(hand, play, ranking);
    const allowed = cards.filter((card) => !forbids(card, play));
    return allowed.length > 0 ? allowed : cards;
  }

  /**
   * An order in which this hand, on lead, takes every trick however the unseen cards lie. Each lead
   * must beat all that is out, and is taken to draw only the lowest card of its suit.
   */
  function winningLeads(hand: Card[], play: Play): Card[] | null {
    if (hand.length < 2 || suitLed(play, ranking)) return null;
    const suit = (card: Card) => ranking.suitOf(card, play.trumps);
    const height = (card: Card) => ranking.heightOf(card, play.trumps);
    const beats = (rival: Card, lead: Card) =>
      suit(rival) === suit(lead) ? height(rival) > height(lead) : suit(rival) === play.trumps;
    const leads: Card[] = [];
    let unseen = without(deck, ...hand, ...play.played);
    while (leads.length < hand.length) {
      const lead = playable(without(hand, ...leads), play).find(
        (card) => !unseen.some((rival) => beats(rival, card)),
      );
      if (!lead) return null;
      leads.push(lead);
      const drawn = unseen.filter((card) => suit(card) === suit(lead));
      if (drawn.length > 0)
        unseen = without(
          unseen,
          best(drawn, (card) => -height(card)),
        );
    }
    return leads;
  }

  function lay<State extends Play & Round>(before: State, card: Card): Played<State, TrickEvent> {
    const seat = at(before.due, 0);
    const hands = before.hands.with(seat, without(at(before.hands, seat), card));
    const played = [...before.played, card];
    const state = { ...before, hands, played, due: [leftOf(seat, before.seats)] };
    const events: TrickEvent[] = [{ type: "played", seat, card }];
    if (played.length % state.seats > 0) return { state, events };
    const { won, open } = tricksOf(state, ranking);
    events.push({ type: "won", seat: open.leader, trick: won.length });
    return { state: { ...state, due: at(hands, seat).length > 0 ? [open.leader] : [] }, events };
  }

  /** One seat takes every card that is left, so it cannot matter which the others play when. */
  function playOut<State extends Play & Round>(before: State, leads: readonly Card[]): State {
    let state = before;
    for (const lead of leads) {
      state = lay(state, lead).state;
      while (suitLed(state, ranking))
        state = lay(state, at(playable(at(state.hands, at(state.due, 0)), state), 0)).state;
    }
    return state;
  }

  return {
    playable,

    legalMoves(hand: Card[], play: Play): TrickMove[] {
      const moves = playable(hand, play).map((card): TrickMove => ({ type: "play", card }));
      return winningLeads(hand, play) ? [...moves, { type: "claim" }] : moves;
    },

    play<State extends Play & Round>(
      state: State,
      seat: Seat,
      move: TrickMove,
    ): Result<Played<State, TrickEvent>> {
      const hand = at(state.hands, seat);
      if (move.type === "claim") {
        const leads = winningLeads(hand, state);
        if (!leads) return refuse("cards/not-certain");
        const events: TrickEvent[] = [{ type: "claimed", seat, tricks: leads.length }];
        return { ok: true, state: playOut(state, leads), events };
      }
      const { card } = move;
      if (playable(hand, state).includes(card)) return { ok: true, ...lay(state, card) };
      if (!hand.includes(card)) return refuse("cards/not-in-hand");
      const follows = following(hand, state, ranking).includes(card);
      return refuse((follows && forbids(card, state)) || "cards/follow-suit");
    },
  };
}
