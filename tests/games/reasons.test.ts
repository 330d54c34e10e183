import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { deadwoodOf } from "#shared/games/gin-rummy/melds.ts";
import { gridScore } from "#shared/games/golf/scoring.ts";
import { sayAdvice } from "#shared/games/words.ts";
import { seeded } from "#shared/random/random.ts";
import { cards } from "#shared/text/site/cards.ts";
import { registered } from "./kits.ts";

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
const MOVES = 200;
/** Three lines of the notice strip on a phone, beside its buttons. */
const STRIP = 110;

const has = (events, type) => events.some((event) => event.type === type);
const winsTrick = ({ seat, later }) => later.find(({ type }) => type === "won")?.seat === seat;

/** What each kind of reason promises, as the rules then report it. */
const PROMISES = [
  [/^Wins (the|a) trick/, winsTrick],
  [/^Loses (the|a) trick|cannot win/, (step) => !winsTrick(step)],
  [/^Leaves deadwood of (\d+)/, ({ seen }, count) => deadwoodOf(seen.hand) === Number(count)],
  [/^Makes a pair/, ({ events }) => has(events, "paired")],
  [
    /^Lowers your score by (\d+)/,
    ({ view, seen, seat, events }, saved) =>
      has(events, "revealed") ||
      gridScore(view.grids[seat], {}) - gridScore(seen.grids[seat], {}) === Number(saved),
  ],
  [/^It is your last card/, ({ events }) => has(events, "scored")],
  [/^The next player misses/, ({ events }) => has(events, "skipped")],
  [
    /^You hold (\d+) more in (\w+)/,
    ({ seen }, held, suit) =>
      cards.suits[seen.suit] === suit &&
      seen.hand.filter((card) => card[1] === seen.suit && card[0] !== "8").length === Number(held),
  ],
  [
    /^Takes the (\w+ of \w+)/,
    ({ events }, name) => events.some(({ card }) => card && cards.name(card) === name),
  ],
  [/^Pots in an open pocket/, ({ seen }) => seen.phase === "suit"],
  [/^Clears/, ({ events }) => has(events, "cleared")],
  [/^Wins the run/, ({ seen }) => seen.ending === "won"],
  [/^Restores (\d+)/, ({ view, seen }, health) => seen.health - view.health === Number(health)],
];

/** Games in which every seat follows its hints, up to the end of a trick. */
function followHints(game) {
  const random = seeded(19);
  const steps = [];
  const deal = () => game.setup(v.parse(game.options, {}), game.seating.usual, random);
  let state = deal();
  while (steps.length < MOVES || state.played?.length % state.seats > 0) {
    if (game.outcome(state)) state = deal();
    const [seat] = game.waitingOn(state);
    const view = game.view(state, seat);
    const move = game.bots.hard(view, random);
    const { state: after, events } = game.play(state, seat, move, random);
    steps.push({ seat, view, move, events, seen: game.view(after, seat) });
    state = after;
  }
  return steps.filter(({ move }) => move.type !== "ready");
}

describe.each(registered)("%s", (id, game) => {
  test("every hint has a short reason, and what it promises comes true", async () => {
    const { words } = (await import(`../../shared/games/${id}/text/index.ts`)).default;
    const steps = followHints(game);
    const faults = [];
    let checked = 0;
    for (const [index, step] of steps.entries()) {
      const { label, reason } = sayAdvice(words, step.move, step.view, NAMES);
      const hint = `Hint: ${label}. ${reason}`;
      if (!/^[A-Z].+\.$/.test(reason) || /undefined|NaN/.test(hint) || hint.length > STRIP)
        faults.push(hint);
      const later = steps.slice(index, index + NAMES.length).flatMap(({ events }) => events);
      for (const [pattern, holds] of PROMISES) {
        const [said, ...figures] = pattern.exec(reason) ?? [];
        if (said) checked++;
        if (said && !holds({ ...step, later }, ...figures)) faults.push(`Untrue: ${hint}`);
      }
    }
    expect(faults).toEqual([]);
    expect(checked).toBeGreaterThan(10);
  }, 120_000);
});
