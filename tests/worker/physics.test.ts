import { expect, test } from "vitest";
import { FINGERPRINT, fingerprint } from "#tests/games/poker-pool/shots.ts";

test("pool shots end in workerd exactly where they do in Node", () => {
  expect(fingerprint(2000)).toBe(FINGERPRINT);
});
