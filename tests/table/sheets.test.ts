import { expect, test } from "vitest";
import { makeRig } from "./rig.ts";

const sheetsOf = (tab) => tab.raw('{"type":"moves","from":0,"sheets":true}')[0].sheets;

/** Ann plays her first legal move against bots, until `stop` or the end. */
function playOn(rig, ann, stop = () => false) {
  while (ann.state.phase === "playing" && !stop(ann.state.view)) {
    const [move] = rig.rules.legalMoves(ann.state.view);
    expect(ann.send("move", { move })).toBe("ok");
  }
}

function start(game, options) {
  const rig = makeRig(game, { options });
  const [ann] = rig.seat("ann");
  const watcher = rig.join("wat");
  ann.send("start", { fill: true });
  return { rig, ann, watcher };
}

const movesSeen = (tab) =>
  tab.frames.filter(({ type, by }) => type === "state" && by !== undefined);
const sheetsSeen = (tab) =>
  movesSeen(tab)
    .filter(({ events }) => events.some(({ type }) => type === "scored"))
    .map(({ view }) => view);

test.each([
  ["golf", { holes: 4 }, ({ hole }) => hole === 3],
  ["broken-ark", { boards: 4 }, ({ board }) => board === 3],
])("anyone at %s can have each sheet that a watcher saw", (game, options, third) => {
  const { rig, ann, watcher } = start(game, options);
  expect(sheetsOf(ann)).toEqual([]);
  playOn(rig, ann, third);
  const late = rig.join("late");
  expect(sheetsOf(late)).toHaveLength(2);
  expect(sheetsOf(ann)).toEqual(sheetsSeen(watcher));

  playOn(rig, ann);
  rig.sleep();
  expect(sheetsOf(late).length).toBeGreaterThan(2);
  expect(sheetsOf(late)).toEqual(sheetsSeen(watcher));
});
