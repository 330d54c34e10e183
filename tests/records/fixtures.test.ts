import { expect, test } from "vitest";
import { findGame } from "../../shared/games/index.ts";
import { makeSecret } from "../../shared/random/fair.ts";
import { seeded } from "../../shared/random/random.ts";
import { parseRecord } from "../../shared/records/parse.ts";
import { verifyRecord } from "../../shared/records/verify.ts";
import { DeviceTable } from "../../shared/table/device.ts";
import tables from "../fixtures/local-tables-1.json" with { type: "json" };
import records from "../fixtures/records-1.json" with { type: "json" };

test.each(records)("a record of $game in format 1 opens and verifies", (saved) => {
  const { record } = parseRecord(JSON.stringify(saved));
  const game = findGame(saved.game);
  expect(record).toEqual(saved);
  expect(verifyRecord(record, game).error).toBeUndefined();
});

test.each(tables)(
  "a game of $contents.table.room.game saved on a device in format 1 goes on",
  ({ contents, archive, view }) => {
    const frames = [];
    const random = seeded(1);
    const send = (text) => frames.push(JSON.parse(text));
    const table = new DeviceTable(
      structuredClone(contents),
      { findGame, makeSecret, now: Date.now, random, send },
      archive,
    );
    table.receive(JSON.stringify({ type: "hello", protocol: 1, key: "k".repeat(22), name: "Ann" }));
    expect(frames.findLast(({ type }) => type === "state").view).toEqual(view);
    table.receive(
      JSON.stringify({
        type: "move",
        n: 1,
        move: findGame(contents.table.room.game).bots.easy(view, random),
      }),
    );
    expect(frames.some(({ ack }) => ack === 1)).toBe(true);
  },
);
