import { expect, test } from "vitest";
import { playing } from "./rig.ts";

const ONE = { move: { add: 1 } };

test("a take-back needs every other person, and leaves no trace in the record", () => {
  const { rig, tabs } = playing(["ann", "bob", "cat"], { bots: ["easy"] });
  const [ann, bob, cat] = tabs;
  ann.send("move", ONE);
  const { turn } = bob.state;
  expect([ann.state.takeBack, bob.state.takeBack]).toEqual([{ seat: 0 }, undefined]);
  expect(bob.send("takeBack")).toBe("table/no-take-back");
  ann.send("takeBack");
  bob.send("answerTakeBack", { agree: true });
  expect(cat.state).toMatchObject({ moves: 1, takeBack: { seat: 0, agreed: [0, 1] } });
  cat.send("answerTakeBack", { agree: true });
  expect(cat.state).toMatchObject({ moves: 0, waitingOn: [0], view: { scores: [0, 0, 0, 0] } });
  expect(rig.store.moves()).toEqual([]);

  ann.send("move", { move: { add: 2 } });
  expect(bob.send("move", { ...ONE, turn })).toBe("move/stale");
});

test("one refusal settles it", () => {
  const [ann, bob] = playing(["ann", "bob"]).tabs;
  ann.send("move", ONE);
  ann.send("takeBack");
  bob.send("answerTakeBack", { agree: false });
  expect(ann.send("takeBack")).toBe("table/no-take-back");
  expect(ann.state.moves).toBe(1);
});

test("it is not offered once someone else has moved, a bot included", () => {
  const [ann, bob] = playing(["ann", "bob"]).tabs;
  ann.send("move", ONE);
  ann.send("takeBack");
  bob.send("move", ONE);
  expect(bob.send("answerTakeBack", { agree: true })).toBe("table/no-take-back");
  expect(ann.state.takeBack).toBeUndefined();

  const [alone] = playing(["ann"], { bots: ["easy"] }).tabs;
  alone.send("move", ONE);
  expect(alone.send("takeBack")).toBe("table/no-take-back");
});

test("it is not offered for a move that drew randomness or showed a card", () => {
  const [roller] = playing(["ann", "bob"], { game: "dice" }).tabs;
  roller.send("move", ONE);
  expect(roller.send("takeBack")).toBe("table/no-take-back");

  const [golfer] = playing(["ann", "bob"], { game: "golf" }).tabs;
  golfer.send("move", { move: { type: "flip", position: 0 } });
  expect(golfer.send("takeBack")).toBe("table/no-take-back");
});

test("a server refuses a move that alters the rules", () => {
  const [ann] = playing(["ann", "bob"], { game: "sandbox" }).tabs;
  expect(ann.send("move", { move: { add: 2 } })).toBe("move/device-only");
});
