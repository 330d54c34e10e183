import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS } from "#shared/protocol/limits.ts";
import { parseJsonFile } from "#shared/records/json-file.ts";
import { parseRecord } from "#shared/records/parse.ts";
import { recordOf } from "./games.ts";

const record = recordOf("golf", 1, { holes: 1 });
const named = (name) =>
  JSON.stringify({ ...record, seats: record.seats.map((seat) => ({ ...seat, name })) });
const text = named("José");

test.each([
  ["UTF-16 with a mark", Buffer.from(`\ufeff${text}`, "utf16le"), "utf-16"],
  ["UTF-16 without one", Buffer.from(text, "utf16le"), "utf-16"],
  ["big-endian UTF-16", Buffer.from(`\ufeff${text}`, "utf16le").swap16(), "utf-16"],
  ["Windows-1252", Buffer.from(text, "latin1"), "not-utf-8"],
  ["cut inside a letter", Buffer.from('{"name":"José').subarray(0, -1), "truncated"],
  ["a picture", Buffer.from("89504e470d0a1a0a", "hex"), "not-json"],
  ["an export", readFileSync("tests/fixtures/device-1.json"), "is-export"],
  ["another program's JSON", readFileSync("package.json"), "not-record"],
  ["a list", Buffer.from("[]"), "not-record"],
  ["nested 4 million deep", Buffer.from("[".repeat(4e6) + "]".repeat(4e6)), "too-intricate"],
  ["millions of empty values", Buffer.from(`[${"{},".repeat(2.6e6)}{}]`), "too-intricate"],
])("a file that is %s is refused by its cause", (_, bytes, code) => {
  expect(parseRecord(bytes).error.code).toBe(code);
});

test("a record keeps its avatars, and opens without one that is unknown or missing", () => {
  const seats = ["cat", "dragon", undefined].map((avatar) => ({ name: "Ann", bot: null, avatar }));
  const { record: opened } = parseRecord(JSON.stringify({ ...record, seats }));
  expect(opened.seats.map(({ avatar }) => avatar)).toEqual(["cat", undefined, undefined]);
});

test("a damaged record's fault is placed", () => {
  expect(parseRecord(named(7)).error).toEqual({ code: "malformed", detail: "seats.0.name" });
});

test.each(["José", "\ufffd", "\u2800", '"[[[\\'])("a record with the name %j opens", (name) => {
  expect(parseRecord(Buffer.from(`\ufeff${named(name)}`)).record.seats[0].name).toBe(name);
});

test("brackets inside text are not nesting", () => {
  expect(parseJsonFile(JSON.stringify(["\\", `"${"[".repeat(100)}`])).ok).toBe(true);
});

test("the longest game fits the limit on values", () => {
  const move = { type: "shoot", angle: 1, power: 1, spin: [0, 0], from: { x: 1, y: 1 } };
  const moves = Array(LIMITS.recordMoves).fill({ seat: 0, move });
  expect(parseRecord(JSON.stringify({ ...record, moves }, null, 2)).ok).toBe(true);
});
