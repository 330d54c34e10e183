/**
 * How long a newcomer's first game and each guided game take, worked out from counts and not timed:
 * the words to read, the moves to choose, the bots' pauses, and the real scenes' animations.
 * First games are slow to count, so they need `SWEEP=6`, which prints the figures of docs/performance.md.
 */
import { existsSync } from "node:fs";
import * as v from "valibot";
import { expect, test } from "vitest";
import { eventsFor } from "#shared/games/events.ts";
import { playOut } from "#shared/games/playout.ts";
import { range, sum } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";
import { registered, SWEEP } from "#tests/games/kits.ts";
import { entryOf, mountHeadless } from "./headless-table.ts";

const NAMES = ["Ann", "Bo", "Cy", "Di"];

/** In seconds: 180 words a minute, and a second to look at what they point at. */
const toRead = (words) => 1 + words.split(" ").length / 3;
/** Two seconds, and one more each time that the choices double. */
const toChoose = (choices) => 2 + Math.log2(choices);
const TO_AIM = 10;
const TO_READ_SHEET = 8;
const BOT_PAUSE = 0.65;

const momentOf = (game, state, rest) => ({
  ...{ seat: 0, moves: 0, turn: 0, phase: "playing", events: [], ...rest },
  view: game.view(state, 0),
  waitingOn: game.waitingOn(state),
});

/** What showing these states takes, one after another, with the bots' pauses between them. */
async function toWatch(id, game, seats, first, states) {
  let from = momentOf(game, first);
  const table = await mountHeadless(id, from, NAMES.slice(0, seats));
  let watching = await table.secondsToShow(null, from);
  for (const { state, events, by } of states) {
    const to = momentOf(game, state, { events: eventsFor(events, 0), by });
    if (by > 0 && from.waitingOn.length === 1 && !table.paused(from.view)) watching += BOT_PAUSE;
    if (by === undefined) await table.look(to);
    else watching += await table.secondsToShow(from, to);
    from = to;
  }
  table.destroy();
  return watching;
}

/** The newcomer plays as `easy` does, against the opponents of Play now. */
async function firstGame(id, game, seed) {
  const entry = await entryOf(id);
  const { opponents, usualOptions } = (await entry.setup()).default;
  const others = opponents?.() ?? Array(entry.seating.usual - 1).fill("normal");
  const lessons = await (await import("#web/games/lessons.ts")).loadLessons(id);
  const steps = [];
  playOut(game, {
    options: v.parse(game.options, { ...usualOptions?.(), ...entry.short }),
    bots: ["easy", ...others].map((bot) => game.bots[bot]),
    deals: seeded(seed),
    choices: seeded(~seed),
    watch: (step) => steps.push(step),
  });
  const said = new Map();
  let choosing = TO_READ_SHEET;
  for (const { before, seat, move } of steps) {
    const [view, pupil] = [game.view(before, 0), { seat: 0, due: seat === 0, names: NAMES }];
    said.set("goal", lessons.goal(view, pupil));
    for (const lesson of lessons.now(view, pupil)) if (lesson) said.set(lesson.id, lesson.say);
    if (seat !== 0) continue;
    if (move.type === "ready") choosing += TO_READ_SHEET;
    else choosing += move.type === "shoot" ? TO_AIM : toChoose(game.legalMoves(view).length);
  }
  const states = steps.map(({ after, events, seat }) => ({ state: after, events, by: seat }));
  const watching = await toWatch(id, game, others.length + 1, steps[0].before, states);
  return { reading: sum([...said.values()].map(toRead)), choosing, watching };
}

/** The pupil is told each move, and takes two tries at each shot. */
async function guidedGame(id) {
  const tutorial = (await import(`../../web/games/${id}/pages/script.ts`)).script();
  const { answer, resume } = await import("#web/pages/tutorial/course.ts");
  const start = resume(tutorial, []);
  const states = [];
  let [place, choosing] = [start, 0];
  for (const { task } of tutorial.pages) {
    const next = answer(tutorial, place, task?.move(place.state) ?? null);
    choosing += task?.succeeded ? 2 * TO_AIM : toChoose(task ? 2 : 1);
    states.push(...next.shown);
    place = next.place;
  }
  const { game, others, pages } = tutorial;
  const watching = await toWatch(id, game, others.length + 1, start.state, states);
  return { reading: sum(pages.map(({ say }) => toRead(say))), choosing, watching };
}

function minutesOf(name, games) {
  const mean = (part) => sum(games.map((each) => each[part])) / games.length / 60;
  const parts = ["reading", "choosing", "watching"].map(mean);
  if (SWEEP > 1) console.log(name, ...[...parts, sum(parts)].map((each) => each.toFixed(1)));
  return sum(parts);
}

test.each(SWEEP > 1 ? registered : [])(
  "a first game of %s takes about five minutes",
  async (id, game) => {
    const games = [];
    for (const seed of range(SWEEP)) games.push(await firstGame(id, game, seed));
    expect(minutesOf(id, games)).toSatisfy((minutes) => minutes > 3 && minutes < 7);
  },
);

const guided = registered.filter(([id]) => existsSync(`web/games/${id}/pages/script.ts`));

test.each(guided)("the guided game of %s takes about three minutes", async (id) => {
  const minutes = minutesOf(`${id}, guided`, [await guidedGame(id)]);
  expect(minutes).toSatisfy((each) => each > 1.75 && each < 4.25);
});
