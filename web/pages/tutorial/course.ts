/** The way through a guided game. All of it follows from the pupil's answers, so only they are kept. */
import * as v from "valibot";
import type { Seat } from "#shared/games/game.ts";
import { seeded } from "#shared/random/random.ts";
import { type Result, refuse } from "#shared/result.ts";
import { isSame } from "#shared/same.ts";
import type { Tutorial } from "#web/table/tutorial.ts";

export const PUPIL: Seat = 0;
export const NOT_ASKED = "tutorial/not-asked";

export interface Bookmark {
  /** One for each page that is done: a move, or null for a page that was only read. */
  answers: readonly unknown[];
  state: unknown;
}

/** A state to show. Without `by`, the table has been set afresh. */
export interface Shown {
  state: unknown;
  events: unknown[];
  by?: Seat;
}

function deal({ game, options, others, pages }: Tutorial, page: number): unknown {
  const dealt = game.setup(v.parse(game.options, options), others.length + 1, seeded(page));
  return pages[page]?.position?.(dealt) ?? dealt;
}

/** After a move that does not come off, `place` is as it was. */
export function answer(
  tutorial: Tutorial,
  place: Bookmark,
  given: unknown,
): Result<{ place: Bookmark; shown: Shown[] }> {
  const { game, pages } = tutorial;
  const number = place.answers.length;
  const page = pages[number];
  if (!page || (given === null) === Boolean(page.task)) return refuse(NOT_ASKED);
  const { task, replies = [] } = page;
  const random = seeded(number);
  const shown: Shown[] = [];
  let { state } = place;

  if (task) {
    const parsed = v.safeParse(game.move, given);
    if (!parsed.success) return refuse("move/malformed");
    const move = parsed.output;
    const played = game.play(state, PUPIL, move, random);
    if (!played.ok) return played;
    const asked = v.parse(game.move, task.move(state));
    const allowed = task.allows?.(move, state) ?? isSame(move, asked);
    if (!allowed) return refuse(NOT_ASKED);
    state = played.state;
    shown.push({ state, events: played.events, by: PUPIL });
    if (task.succeeded?.(state) === false) return { ok: true, place, shown };
  }
  for (const reply of replies) {
    const by = game.waitingOn(state).find((seat) => seat !== PUPIL);
    if (by === undefined) return refuse("move/not-your-turn");
    const played = game.play(state, by, reply, random);
    if (!played.ok) return played;
    state = played.state;
    shown.push({ state, events: played.events, by });
  }
  if (pages[number + 1]?.position) {
    state = deal(tutorial, number + 1);
    shown.push({ state, events: [] });
  }
  return { ok: true, place: { answers: [...place.answers, given], state }, shown };
}

/** Goes as far as the answers still fit, since a later release may have other pages. */
export function resume(tutorial: Tutorial, answers: readonly unknown[]): Bookmark {
  let place: Bookmark = { answers: [], state: deal(tutorial, 0) };
  for (const given of answers) {
    const next = answer(tutorial, place, given);
    if (!next.ok || next.place === place) break;
    place = next.place;
  }
  return place;
}
