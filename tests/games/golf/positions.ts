/** Sets up a position from text. A face-down card is written in brackets: `2S 9H (KD) ...`. */
import * as v from "valibot";
import golf from "#shared/games/golf/index.ts";
import { seeded } from "#shared/random/random.ts";

const codes = (text: string) => text.split(" ").filter(Boolean);

export const grid = (text: string) => codes(text).map((code) => (code[0] === "(" ? 0 : code));

export const start = (options = {}, seats = 2) =>
  golf.setup(v.parse(golf.options, options), seats, seeded(1));

/** Seat 0 is about to play. Piles are written with the top card last. */
export const position = (
  grids: string[],
  { stock = "4C 7D", discards = "9C", ...options } = {},
) => ({
  ...start(options, grids.length),
  phase: "choosing",
  active: 0,
  grids: grids.map(grid),
  dealt: grids.map((text) => codes(text.replace(/[()]/g, ""))),
  stock: codes(stock),
  discards: codes(discards),
});

export function parseMove(text: string) {
  const [type, position] = text.split(" ");
  return v.parse(golf.move, position ? { type, position: Number(position) } : { type });
}

/** Makes moves such as `"swap 2"`, each by the first seat that is due. */
export function after(from, ...moves: string[]) {
  let state = from;
  const events = [];
  for (const move of moves) {
    const result = golf.play(state, golf.waitingOn(state)[0], parseMove(move), seeded(2));
    if (!result.ok) throw new Error(result.error.code);
    state = result.state;
    events.push(...result.events);
  }
  return { state, events, view: golf.view(state, 0), types: events.map(({ type }) => type) };
}
