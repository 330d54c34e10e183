import { expect, test } from "vitest";
import { newsOf } from "#cli/play/news.ts";
import { seatNames } from "#shared/text/names.ts";
import text from "#shared/text/site/index.ts";
import { playing } from "#tests/table/rig.ts";

/** What each tab's terminal says when `act` is done. */
function heard(tabs, act) {
  const roomOf = ({ table }) => ({ table, names: seatNames(table.seats, text) });
  const before = tabs.map(roomOf);
  act();
  return tabs.map((tab, at) => newsOf(before[at], roomOf(tab)).join(" "));
}

function withBench() {
  const { rig, tabs } = playing(["ann", "bob"]);
  const cy = rig.join("cy");
  cy.send("join");
  return [...tabs, cy];
}

test("everyone hears of a break and of its refusal, and only those who can answer are asked to", () => {
  const tabs = withBench();
  expect(heard(tabs, () => tabs[0].send("takeBreak", { agree: true }))).toEqual([
    "The break begins once the others agree.",
    "ann asks for a break. Type pause or resume.",
    "ann asks for a break.",
  ]);
  expect(heard(tabs, () => tabs[1].send("takeBreak", { agree: false }))).toEqual(
    Array(3).fill("There will be no break."),
  );
});

test("everyone hears who wants to play again", () => {
  const tabs = withBench();
  tabs[1].send("concede");
  const [ann, , cy] = heard(tabs, () => tabs[2].send("rematch"));
  expect([ann, cy]).toEqual([
    "Ready to play again: cy. Type rematch to agree.",
    "Ready to play again: cy.",
  ]);
});

test("someone who sits out is no namesake of the bot that finishes their game", () => {
  const { tabs } = playing(["ann", "bob"]);
  expect(heard(tabs, () => tabs[1].send("sitOut"))[1]).toBe(
    "On the bench: bob (you, sitting out).",
  );
});
