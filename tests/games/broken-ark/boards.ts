import * as v from "valibot";
import { bidOf } from "#shared/games/broken-ark/auction.ts";
import game from "#shared/games/broken-ark/index.ts";
import { seeded } from "#shared/random/random.ts";

export const cardsOf = (text) => text.split(" ").filter(Boolean);

export const start = (changes = {}, options = {}) => ({
  ...game.setup(v.parse(game.options, options), 4, seeded(1)),
  ...changes,
});

const suit = (letter) => [..."AKQJT98765432"].map((rank) => rank + letter);

/** North holds every spade, East every heart, South every diamond and West every club. */
export const BY_SUIT = [..."SHDC"].map(suit);

const CALLS = { P: "pass", X: "double", XX: "redouble" };

/** `4S` is a bid, `QS-` and `QS+` detain face down and face up, and `QS^` flips. */
export function callOf(text) {
  const card = text.slice(0, 2);
  if (text[2] === "^") return { type: "flip", card };
  if (text[2]) return { type: "detain", card, faceUp: text[2] === "+" };
  return CALLS[text] ? { type: CALLS[text] } : { type: "bid", ...bidOf(text) };
}

export const attempt = (state, move) => game.play(state, state.due[0], move, seeded(2));

export const after = (state, moves) =>
  moves.reduce((before, move) => {
    const step = attempt(before, move);
    if (!step.ok) throw new Error(`${JSON.stringify(move)} is refused: ${step.error.code}`);
    return step.state;
  }, state);

export const bid = (state, calls) => after(state, cardsOf(calls).map(callOf));

export const playCards = (state, cards) =>
  after(
    state,
    cards.map((card) => ({ type: "play", card })),
  );
