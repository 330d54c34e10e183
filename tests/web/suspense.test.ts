import { expect, test, vi } from "vitest";
import { afterSuspense, suspense } from "#web/table/suspense.ts";

test("news waits for the ending to be shown, and is told once", () => {
  const tell = vi.fn();
  suspense.value = true;
  afterSuspense(tell);
  expect(tell).not.toHaveBeenCalled();
  for (const value of [false, true, false]) suspense.value = value;
  expect(tell).toHaveBeenCalledOnce();
  afterSuspense(tell);
  expect(tell).toHaveBeenCalledTimes(2);
});
