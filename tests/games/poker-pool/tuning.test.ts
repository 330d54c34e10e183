import { expect, test } from "vitest";
import { USUAL_FEEL } from "#shared/games/poker-pool/feel.ts";
import file from "#shared/games/poker-pool/tuning.json" with { type: "json" };
import { parseTuning, tuningFile } from "#shared/games/poker-pool/tuning.ts";

const withValue = (name, value) => ({ ...file, [name]: { ...file[name], value } });
const { friction, ...others } = file;

test.each([
  [withValue("friction", 9), "friction must be from 0.6 to 2, and not 9."],
  [withValue("ballSize", "80"), 'ballSize.value must be a number, and not "80".'],
  [withValue("standTurns", 2.5), "standTurns must be a whole number."],
  [
    { ...others, fricton: friction },
    "friction is missing; fricton is not a name that the game knows.",
  ],
  [{ ...file, friction: 1.2 }, 'friction must keep its "about", "value", "least" and "most".'],
])("a wrong value is refused by name: %#", (given, message) => {
  expect(() => parseTuning(given)).toThrow(`tuning.json, ${message}`);
});

test("what the tuning panel copies is the file, with its changes", () => {
  expect(parseTuning(JSON.parse(tuningFile({ ...USUAL_FEEL, capture: 1 })))).toEqual(
    withValue("capture", 1),
  );
});
