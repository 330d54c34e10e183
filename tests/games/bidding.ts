/** For the tests of games with one round of bids. */
import * as v from "valibot";
import { expect } from "vitest";
import { seeded, shuffle } from "#shared/random/random.ts";

export const cardsOf = (text) => text.split(" ").filter(Boolean);

export function driverOf(game) {
  const attempt = (state, move) =>
    game.play(state, state.due[0], v.parse(game.move, move), seeded(2));
  const legal = (state) => game.legalMoves(game.view(state, state.due[0]));

  function after(state, move) {
    const step = attempt(state, move);
    if (!step.ok) throw new Error(`${JSON.stringify(move)} is refused: ${step.error.code}`);
    return step.state;
  }

  return {
    attempt,
    after,
    legal,
    start: (options = {}, seats = 4) =>
      game.setup(v.parse(game.options, options), seats, seeded(1)),
    afterBids: (state, ...bids) =>
      bids.reduce((before, tricks) => after(before, { type: "bid", tricks }), state),

    /** Plays a case's cards. Where it lists the legal ones, those and no others are offered and accepted. */
    playCase(bidden, plays, name) {
      return plays.reduce((state, [seat, card, cards], turn) => {
        const where = `${name}, card ${turn}`;
        expect(state.due, where).toEqual([seat]);
        if (cards !== null) {
          const offered = legal(state).flatMap((move) => move.card ?? []);
          const accepted = state.hands[seat].filter(
            (each) => attempt(state, { type: "play", card: each }).ok,
          );
          expect(offered.sort(), where).toEqual(cardsOf(cards).sort());
          expect(accepted.sort(), where).toEqual(cardsOf(cards).sort());
        }
        return after(state, { type: "play", card });
      }, bidden);
    },
  };
}

/** Every hand but the one that `seen` holds is dealt again, with any `spare` cards mixed in. */
export function redealt(state, seen, random, spare = []) {
  const pool = shuffle(
    [...state.hands.filter((_, seat) => seat !== seen).flat(), ...spare],
    random,
  );
  const hands = state.hands.map((hand, seat) =>
    seat === seen ? hand : pool.splice(0, hand.length),
  );
  return { ...state, hands };
}
