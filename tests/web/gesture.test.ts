import { expect, test } from "vitest";
import { Gesture } from "#web/ui/gesture.ts";

/** A tap on a button, from 0 to 50 ms. */
function tapped() {
  const gesture = new Gesture({ at: 0, target: ["button", "Let go"] });
  gesture.release(50);
  return gesture;
}

test("a control that stays as it was can be pressed as fast as anyone likes", () => {
  const gesture = tapped();
  gesture.again({ at: 100, target: ["button", "Let go"] });
  expect(gesture.ignored).toBe(false);
});

test.each([
  ["another control", ["another", "Let go"]],
  ["the same control with other words", ["button", "End turn"]],
])("a second tap that meets %s is ignored, and so is a third", (_, target) => {
  const gesture = tapped();
  gesture.again({ at: 200, target });
  expect(gesture.ignored).toBe(true);
  gesture.again({ at: 400, target: gesture.first.target });
  expect(gesture.ignored).toBe(true);
});

test("a gesture is spent once, and its second tap is then ignored", () => {
  const gesture = tapped();
  expect([gesture.spend(), gesture.spend(), gesture.ignored]).toEqual([true, false, false]);
  gesture.again({ at: 200, target: gesture.first.target });
  expect(gesture.ignored).toBe(true);
});

test("a pause ends a gesture, and a longer one after the device has changed hands", () => {
  const gesture = tapped();
  const lasts = () => [350, 750, 1500].map((at) => gesture.lastsAt(at));
  expect(lasts()).toEqual([true, false, false]);
  gesture.changeHands();
  expect(lasts()).toEqual([true, true, false]);
});
