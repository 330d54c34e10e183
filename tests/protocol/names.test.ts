import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { ChatText, Name } from "#shared/protocol/fields.ts";
import { makeHistory } from "#shared/records/history.ts";
import { directionOf, initialOf } from "#shared/text/appearance.ts";
import { nameSpeakers, seatNames } from "#shared/text/names.ts";
import english from "#shared/text/site/index.ts";
import { makeRig } from "#tests/table/rig.ts";

const seats = (...names) => names.map((name) => ({ name, bot: null }));

test("the fullest table of bots needs no numbered name", () => {
  const most = Math.max(...Object.values(games).map(({ seating }) => seating.max));
  const bots = Array(most).fill({ name: null, bot: "easy" });
  expect(seatNames(bots, english).filter((name) => /\d/.test(name))).toEqual([]);
});

test.each([
  "\u2800",
  "\u2800 \u2800",
  "\u3164",
  "\uffa0",
  "\u0301",
  "\u{1d159}",
  "\ufff9",
  "\u{e0041}",
])("%j is neither a name nor a line of chat, and is not shown blank if it was stored", (blank) => {
  expect([v.is(Name, blank), v.is(ChatText, blank)]).toEqual([false, false]);
  expect(seatNames(seats(blank, blank), english)).toEqual(["?", "? (2)"]);
});

test.each([
  ["Ann", "Ann\u200b"],
  ["Ann", "A\u00adnn\u2800"],
  ["Ann", "\u0410nn"],
  ["Ann", "\u0430NN"],
  ["Ann", "Ａｎｎ"],
  ["Ann", "𝐀𝐧𝐧"],
  ["Tom", "\u03a4\u03bfm"],
  ["Jos\u00e9", "Jose\u0301"],
  ["Bill", "BiII"],
  ["Amy", "Arny"],
  ["O'Neil", "0’Neil"],
  ["❤", "❤\ufe0f"],
  ["عل\u064a", "عل\u06cc"],
])("%j and %j are told apart", (first, second) => {
  expect(seatNames(seats(first, second), english)).toEqual([first, `${second} (2)`]);
});

test("names that look different are left alone", () => {
  const names = ["Ian", "Lan", "José", "Jose", "Анна", "Anna", "🇬🇧", "🇫🇷", "王明", "王朋"];
  expect(seatNames(seats(...names), english)).toEqual(names);
});

test("a name that imitates a number does not get it", () => {
  const names = seatNames(seats("Ann（2）", "Ann", "Ann", "Ann"), english);
  expect(names).toEqual(["Ann（2）", "Ann", "Ann (3)", "Ann (4)"]);
});

test("in chat, players are called as their seats are, and each watcher by a name of their own", () => {
  const rig = makeRig("golf");
  const tabs = [...rig.seat("ann", "bob"), rig.join("cy"), rig.join("di")];
  for (const tab of tabs) tab.send("rename", { name: "Ann" });
  for (const tab of [2, 1, 3, 0, 2]) tabs[tab].send("chat", { text: "Hello" });
  const lines = tabs[0].frames.flatMap((frame) => frame.lines ?? []).filter(({ text }) => text);
  expect(nameSpeakers(lines, tabs[0].table.seats, english).map(({ name }) => name)).toEqual([
    "Ann (3)",
    "Ann (2)",
    "Ann (4)",
    "Ann",
    "Ann (3)",
  ]);
});

test("in the standings, namesakes keep the numbers of their seats, whoever leads", () => {
  const golf = [1530, 1490, 1480].map((rating, member) => ({ name: "Ann", rating, member }));
  const last = { number: 2, game: "golf", seats: [golf[2], golf[0]] };
  const { standings } = makeHistory({ golf }, [last]);
  expect(standings.golf.map(({ name, rating }) => [name, rating])).toEqual([
    ["Ann (2)", 1530],
    ["Ann (3)", 1490],
    ["Ann", 1480],
  ]);
});

describe("a name is drawn", () => {
  test.each([
    ["🇬🇧 Tom", "T"],
    ["🇬🇧", "🇬🇧"],
    ["👩🏽‍🚀🚀", "👩🏽‍🚀"],
    ["e\u0301va", "E\u0301"],
    ["\u3164ann", "A"],
    ["किरण", "कि"],
  ])("%j with the initial %j", (name, initial) => expect(initialOf(name)).toBe(initial));

  test.each([
    ["علي!", "rtl"],
    ["🇮🇱 7 דנה (2)", "rtl"],
    ["Ali علي!", "ltr"],
    ["🦊!", "ltr"],
  ])("%j from %s", (name, direction) => expect(directionOf(name)).toBe(direction));
});
