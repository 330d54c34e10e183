import { shuffle } from "#shared/random/random.ts";

/** Deals the stock and the other hands again, for a game of drawing. `known` cards stay where they are. */
export function redealt(state, viewer, random, known = []) {
  const moves = (card, seat) => seat !== viewer && !known.includes(card);
  const hidden = state.hands.flatMap((hand, seat) => hand.filter((card) => moves(card, seat)));
  const pool = shuffle([...hidden, ...state.stock], random);
  const hands = state.hands.map((hand, seat) =>
    hand.map((card) => (moves(card, seat) ? pool.pop() : card)),
  );
  const [due] = state.due;
  const drawn = state.drawn && hands[due][state.hands[due].indexOf(state.drawn)];
  return { ...state, hands, stock: pool, drawn };
}
