import * as v from "valibot";
import { beforeEach, expect, test, vi } from "vitest";
import { formatOf, migrateValue } from "#web/device/migrations.ts";
import { stored } from "#web/device/storage.ts";

const MIGRATIONS = [
  { sparks: (sparks) => ({ sparks }) },
  { volume: (volume) => volume * 100 },
  { sparks: (old) => ({ earned: old.sparks }) },
];

test("a value goes through the migrations after its format, and no others", () => {
  expect(migrateValue("sparks", 6, 1, MIGRATIONS)).toEqual({ earned: 6 });
  expect(migrateValue("sparks", { sparks: 6 }, 2, MIGRATIONS)).toEqual({ earned: 6 });
  expect(migrateValue("volume", 50, 3, MIGRATIONS)).toBe(50);
  expect(migrateValue("sparks", null, 2, MIGRATIONS)).toBeUndefined();
});

test("a value keeps its format until a migration names it", () => {
  expect(["key", "volume", "sparks"].map((name) => formatOf(name, MIGRATIONS))).toEqual([1, 3, 4]);
});

const kept = new Map();
beforeEach(() => {
  const localStorage = {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, text) => kept.set(key, text),
  };
  vi.stubGlobal("window", { localStorage });
  vi.stubGlobal("addEventListener", () => {});
});

test.each([
  [1, 5, { format: 1, value: 7 }],
  [99, 0, { format: 99, value: 5 }],
])(
  "a value in format %i reads as %i, and only a newer one is never replaced",
  (format, read, after) => {
    kept.set("tableside.count", JSON.stringify({ format, value: 5 }));
    const count = stored("count", v.number(), 0);
    expect(count.value).toBe(read);
    count.value = 7;
    expect(JSON.parse(kept.get("tableside.count"))).toEqual(after);
  },
);
