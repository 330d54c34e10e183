import { expect, test } from "vitest";
import { findGame, games } from "#shared/games/index.ts";
import { DeviceTable } from "#shared/table/device.ts";
import { makePorts } from "./rig.ts";

function open(plan, find = findGame) {
  const frames = [];
  const ports = { ...makePorts(), findGame: find, send: (text) => frames.push(JSON.parse(text)) };
  const table = DeviceTable.create("abcdefghjk", plan, ports);
  let n = 0;
  const send = (frame) => table.receive(JSON.stringify(frame));
  send({ type: "hello", protocol: 1, key: "k".repeat(43), client: "tab", name: "Ann" });
  const last = (type) => frames.findLast((frame) => frame.type === type);
  return { table, frames, send, last, order: (order) => send({ ...order, n: ++n }) };
}

test("a seat is told the cards of its own pass and gift alone, live and in past moves", () => {
  const { table, frames, send, last, order } = open({
    game: "hearts",
    bots: ["easy", "easy", "easy"],
    start: true,
  });
  order({ type: "move", move: { type: "pass", cards: last("state").view.hand.slice(0, 3) } });
  for (let moves = 0; moves < 3; moves++) table.advance();
  send({ type: "moves", from: 0 });
  const told = (reports) =>
    reports
      .flatMap(({ events = [] }) => events)
      .filter(({ cards }) => cards)
      .map(({ type, seat }) => `${type} ${seat}`);
  expect(told(frames)).toEqual(["passed 0", "received 0"]);
  expect(told(last("moves").moves)).toEqual(["passed 0", "received 0"]);
  expect(JSON.stringify(frames)).not.toContain('"secret"');
});

test("seats and sides follow the options", () => {
  const pairs = {
    ...games.golf,
    seatingFor: ({ holes }) => (holes === 1 ? { min: 4, max: 4 } : {}),
    sides: (_, { holes }) =>
      holes === 1
        ? [
            [0, 2],
            [1, 3],
          ]
        : [[0], [1], [2], [3]],
  };
  const { last, order } = open(
    { game: "golf", options: { holes: 1 }, bots: ["easy"], start: false },
    () => pairs,
  );
  order({ type: "start" });
  expect(last("error").code).toBe("table/too-few");
  for (let bots = 0; bots < 3; bots++) order({ type: "addBot", bot: "easy" });
  expect(last("error").code).toBe("table/full");
  order({ type: "start" });
  expect(last("state").phase).toBe("playing");
  expect(last("table").sides).toEqual([
    [0, 2],
    [1, 3],
  ]);
});
