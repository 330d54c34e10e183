import { describe, expect, test } from "vitest";
import { script as ark } from "#web/games/broken-ark/pages/script.ts";
import { script as golf } from "#web/games/golf/pages/script.ts";
import { script as light } from "#web/games/last-light/pages/script.ts";
import { script as pool } from "#web/games/poker-pool/pages/script.ts";
import { answer, NOT_ASKED, resume } from "#web/pages/tutorial/course.ts";

const asked = (tutorial, place) =>
  tutorial.pages[place.answers.length].task?.move(place.state) ?? null;

/** The place before each page, and after the last, for someone who does as they are asked. */
function placesOf(tutorial, from = resume(tutorial, [])) {
  const places = [from];
  for (const { say } of tutorial.pages.slice(from.answers.length)) {
    const place = places.at(-1);
    const next = answer(tutorial, place, asked(tutorial, place));
    expect(next.error ?? next.place.answers.length, say).toBe(place.answers.length + 1);
    places.push(next.place);
  }
  return places;
}

describe.each(Object.entries({ golf, ark, pool, light }))("the guided game of %s", (_, script) => {
  const tutorial = script();
  const { game, pages } = tutorial;

  test("can be finished, and is the same after a reload on any page", () => {
    for (const place of placesOf(tutorial))
      expect(resume(tutorial, JSON.parse(JSON.stringify(place.answers)))).toEqual(place);
  });

  test("no legal move leads to a dead end", () => {
    for (const place of placesOf(tutorial))
      for (const move of game.legalMoves(game.view(place.state, 0))) {
        const next = answer(tutorial, place, move);
        if (next.ok) placesOf(tutorial, next.place);
        else expect(next.error.code).toBe(NOT_ASKED);
      }
  });

  test("answers that no longer fit are dropped, with those after them", () => {
    const places = placesOf(tutorial);
    const answers = places.at(-1).answers.with(2, { type: "gone" });
    expect(resume(tutorial, answers)).toEqual(places[2]);
  });

  test("each page fits the banner, and no new position hides the move before it", () => {
    expect(pages.map(({ say }) => say).filter((say) => say.length > 110)).toEqual([]);
    expect(pages.filter(({ task }, page) => task && pages[page + 1]?.position)).toEqual([]);
  });
});

test("each guided game ends as the coach says that it does", () => {
  const last = (script) => placesOf(script()).at(-1).state;
  expect(last(golf).totals).toEqual([2, 24]);
  expect(last(ark).past).toMatchObject([{ contract: { level: 1, strain: "D" }, tricks: 11 }]);
  expect(last(light).ending).toBe("won");
  expect(placesOf(pool()).flatMap(({ state }) => state.ending ?? [])).toEqual([
    { winner: 0, by: "misses" },
    { winner: 0, by: "hand" },
    { winner: 0, by: "hand" },
  ]);
});
