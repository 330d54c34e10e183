import * as v from "valibot";
import game from "#shared/games/hearts/index.ts";
import { seeded } from "#shared/random/random.ts";

export const cardsOf = (text) => text.split(" ").filter(Boolean);

export const start = (options = {}) => game.setup(v.parse(game.options, options), 4, seeded(1));

/** A hand in play, with these cards held and these already played from seat 0's lead. */
export function inPlay(hands, { played = "", due = 0, ...options } = {}) {
  const state = start({ ...options, passing: false });
  return { ...state, hands: hands.map(cardsOf), played: cardsOf(played), leader: 0, due: [due] };
}

export const attempt = (state, move, seat = state.due[0]) =>
  game.play(state, seat, v.parse(game.move, move), seeded(2));

export function after(state, move, seat) {
  const step = attempt(state, move, seat);
  if (!step.ok) throw new Error(`${JSON.stringify(move)} is refused: ${step.error.code}`);
  return step.state;
}

export const playable = (state, seat = state.due[0]) =>
  game.legalMoves(game.view(state, seat)).flatMap(({ card }) => card ?? []);
