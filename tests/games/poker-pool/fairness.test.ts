import { expect, test } from "vitest";
import { aimAt, DEGREE, headingOf } from "#shared/games/poker-pool/aims.ts";
import game from "#shared/games/poker-pool/index.ts";
import { words } from "#shared/games/poker-pool/text/words.ts";
import { range, sum } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";

/** The view at each shot of some games between two of a bot, and the shot that it chose. */
function shotsOf(bot, games) {
  const random = seeded(11);
  return range(games).flatMap(() => {
    const shots = [];
    for (let state = game.setup({}, 2, random); !state.ending; ) {
      const view = game.view(state, state.shooter);
      const move = game.bots[bot](view, random);
      if (move.call) shots.push({ view, move });
      state = game.play(state, state.shooter, move, random).state;
    }
    return shots;
  });
}

function errorOf(view, { call, vector }) {
  const error = Math.atan2(vector[1], vector[0]) - headingOf(aimAt(view, call.ball, call.pocket));
  return Math.asin(Math.sin(error)) / DEGREE;
}
const spread = (errors) => Math.sqrt(sum(errors.map((error) => error ** 2)) / errors.length);

const played = shotsOf("normal", 100);
const listedAt = (view) => game.legalMoves(view).filter(({ call }) => call);

test("a listed pot strays as far as normal's aim does", () => {
  const bot = spread(played.map(({ view, move }) => errorOf(view, move)));
  const listed = spread(played.map(({ view }) => errorOf(view, listedAt(view)[0])));
  expect(listed / bot).toBeGreaterThan(0.92);
  expect(listed / bot).toBeLessThan(1.08);
});

test("typing a pot, at any power or spin, aims exactly as choosing it does", () => {
  for (const { view } of played.slice(0, 100)) {
    const [listed] = listedAt(view);
    const typed = words.parse(`${words.typed(listed)[0]} 90 draw`, view);
    expect(errorOf(view, typed)).toBeCloseTo(errorOf(view, listed), 2);
  }
});

test("hard plays some pots with spin", () => {
  const shots = shotsOf("hard", 5);
  expect(shots.filter(({ move }) => move.spin).length).toBeGreaterThan(shots.length / 10);
});

test("the text table says when a listed pot will move the cue ball", () => {
  const [{ view }] = played;
  const says = (inHand) =>
    words.table({ ...view, inHand }, ["Ann", "Bo"]).some(({ lines }) => /Ball in hand/.test(lines));
  expect([says("anywhere"), says(null)]).toEqual([true, false]);
});
