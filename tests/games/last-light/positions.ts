/** Runs laid out by hand. Hazards have ids from 100, and a seat's cards from 200 plus 100 for each seat. */
import game from "#shared/games/last-light/index.ts";
import { seeded } from "#shared/random/random.ts";

const things = (list, first) =>
  list.map((each, index) => ({
    id: first + index,
    ...(typeof each === "string" ? { kind: each } : each),
  }));

export function position({
  row = [],
  hand = [],
  player = {},
  others = [],
  world = "wolfRoad",
  edition = 2,
  ...rest
} = {}) {
  const seats = [{ hand, ...player }, ...others];
  const base = game.setup({ world }, seats.length, seeded(1), { rulesVersion: edition });
  return {
    ...base,
    turn: 1,
    nextId: 1000,
    deck: Array(8).fill("fallenPine"),
    row: things(row, 100),
    players: seats.map((own, seat) => ({
      ...base.players[seat],
      energy: 3,
      drawPile: Array(12).fill("pry"),
      ...own,
      hand: things(own.hand ?? [], 200 + 100 * seat),
    })),
    ...rest,
  };
}
