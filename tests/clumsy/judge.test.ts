import { expect, test } from "vitest";
import { Judge } from "./judge.ts";

const heard = (frame) => ({ kind: "heard", frame });
const state = (seat, hand, more = {}) =>
  heard({ type: "state", phase: "playing", seat, waitingOn: [seat], view: { hand }, ...more });
const press = (time, control, more = {}) => ({
  kind: "press",
  time,
  place: { x: 100, y: 100 },
  control,
  enabled: true,
  due: true,
  asked: null,
  cover: null,
  ...more,
});
const key = (time, repeat) => press(time, null, { place: undefined, key: " ", repeat });
const sent = (n, prompted = true) => ({ kind: "sent", n, move: { type: "pass" }, prompted });
const move = (n) => [sent(n), state(0, ["AS"], { ack: n, by: 0 })];
const uncover = (time, name) => press(time, `I am ${name}`, { cover: `Pass to ${name}` });
const sight = (...labels) => ({ kind: "sight", labels });

function faultsOf(...entries) {
  const judge = new Judge();
  const seats = ["Ann", "Cy"].map((name) => ({ name, bot: null }));
  judge.read([heard({ type: "table", privateHands: true, seats }), state(0, ["AS"])]);
  judge.read(entries.flat());
  return judge.faults.map(({ kind }) => kind);
}

const elsewhere = { place: { x: 200, y: 100 } };

test.each([
  ["a tap", [press(0, "Pass"), move(1)]],
  ["a double tap that makes one move", [press(0, "Pass"), move(1), press(120, "Draw")]],
  ["two quick taps in two places", [press(0, "A"), move(1), press(120, "B", elsewhere), move(2)]],
  ["two taps with time to look", [press(0, "A"), move(1), press(600, "B"), move(2)]],
  ["a move sent again after a drop", [press(0, "Pass"), sent(1), move(1)]],
  ["a refused move", [press(0, "A", { due: false }), sent(1), heard({ type: "error", n: 1 })]],
  [
    "a move that the page makes by itself",
    [press(0, null, { due: false }), sent(1, false), state(0, [], { ack: 1 })],
  ],
  [
    "a held Space that presses its button on coming up",
    [key(0, false), key(300, true), { kind: "release", key: " ", control: null }, move(1)],
  ],
  ["a rule that names a hidden card", [sight("Whoever takes the ace of spades loses 13.")]],
  ["a hand that its owner uncovers", [uncover(0, "Ann"), sight("ace of spades")]],
])("%s is no fault", (_, entries) => {
  expect(faultsOf(...entries)).toEqual([]);
});

test.each([
  ["out of turn", [press(0, "Stock", { due: false })]],
  ["on a card that is not lit", [press(0, "Stock", { enabled: false })]],
  ["for someone who was not asked", [press(0, "Stock", { asked: "Cy" })]],
  ["through the cover", [uncover(0, "Ann"), press(120, "Pass")]],
  ["on what came under the finger", [press(0, "Cancel"), press(120, "End turn")]],
  ["by a key's repeat", [key(0, false), key(500, true)]],
])("a move made %s was not offered", (_, entries) => {
  expect(faultsOf(...entries, move(1))).toEqual(["unoffered"]);
});

test("a double tap may not make two moves", () => {
  expect(faultsOf(press(0, "Pile"), move(1), press(120, "Pile"), move(2))).toEqual(["doubled"]);
});

test.each([
  ["with no cover", []],
  ["after the tail of a double tap lifts the cover", [uncover(1120, "Cy")]],
])("the next hand is exposed when it shows %s", (_, lifted) => {
  const passed = [uncover(0, "Ann"), press(1000, "Pass"), state(1, ["TH"])];
  expect(faultsOf(passed, lifted, sight("10 of hearts"))).toEqual(["exposed"]);
});
