/** A game that is retuned, or given new content, while a table is playing it. */
import * as v from "valibot";
import { expect, test } from "vitest";
import { parseRecord } from "#shared/records/parse.ts";
import { verifyRecord } from "#shared/records/verify.ts";
import { DeviceTable } from "#shared/table/device.ts";
import { makePorts } from "./rig.ts";

const ports = makePorts();
const solo = { ...ports.findGame("race"), seating: { min: 1, max: 1, usual: 1 } };
const HEAD_STARTS = { 1: 0, 2: 100 };

const release = (rulesVersion, bonus) => ({
  ...solo,
  rulesVersion,
  tuning: { schema: v.optional(v.number(), 0), current: bonus },
  setup: (_options, _seats, _random, rules) => ({
    moves: 0,
    scores: [HEAD_STARTS[rules.rulesVersion] + rules.tuning],
  }),
});

/** Deals a game, or opens what an earlier table has stored. `send` gives the newest frame. */
function open(game, earlier) {
  const frames = [];
  const own = { ...ports, findGame: () => game, send: (text) => frames.push(JSON.parse(text)) };
  const table = earlier
    ? new DeviceTable(earlier.contents, own, earlier.archive)
    : DeviceTable.create("table", { game: "race", start: true }, own);
  const client = earlier ? "after" : "before";
  table.receive(
    JSON.stringify({ type: "hello", protocol: 1, key: "k".repeat(22), name: "A", client }),
  );
  let n = 0;
  const send = (type, move) => {
    table.receive(JSON.stringify({ type, move, n: ++n }));
    return frames.findLast((frame) => frame.type === "state" || frame.type === "error");
  };
  return { table, send, add: (...points) => points.map((add) => send("move", { add })).at(-1) };
}

test.each([
  ["before it had any tuning", solo, undefined],
  ["with other numbers", release(1, 5), 5],
])("a game dealt %s goes on, is taken back and verifies as it was dealt", (_, old, bonus) => {
  const before = open(old);
  before.add(1);
  const game = release(2, 9);
  const { table, send, add } = open(game, before.table);
  expect(send("takeBack").view.scores).toEqual([bonus ?? 0]);
  add(1, 1, 1);
  expect(send("rematch").view.scores).toEqual([109]);
  add(1, 1, 1);

  const records = table.archive.games.map(
    ({ record }) => parseRecord(new TextEncoder().encode(JSON.stringify(record))).record,
  );
  expect(records.map(({ rulesVersion, tuning }) => [rulesVersion, tuning])).toEqual([
    [1, bonus],
    [2, 9],
  ]);
  for (const record of records) expect(verifyRecord(record, game).ok).toBe(true);
  expect(verifyRecord({ ...records[1], tuning: "many" }, game).error.code).toBe("set-up");
});

test("a take-back never deals again, even under a set-up that ignores the record's rules", () => {
  const before = open(solo);
  before.add(1);
  const careless = { ...solo, rulesVersion: 2, setup: () => ({ moves: 0, scores: [100] }) };
  const { send, add } = open(careless, before.table);
  expect(send("takeBack").code).toBe("table/no-take-back");
  expect(add(2).view.scores).toEqual([3]);
});
