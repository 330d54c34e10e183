import { expect, test } from "vitest";
import { TableClient } from "#shared/protocol/client.ts";
import { DeviceTable } from "#shared/table/device.ts";
import { keyOf, makePorts } from "./rig.ts";

/** A screen on a device's table. `open` makes the table from the ports that it should use. */
function screen(open) {
  const frames = [];
  const inbox = [];
  const ports = { ...makePorts(), send: (text) => inbox.push(text) };
  const device = open(ports);
  const outbox = [];
  const client = new TableClient({
    key: keyOf("ann"),
    client: `tab${Math.random()}`,
    name: () => "Ann",
    entropy: () => "ab",
    transmit: (text) => outbox.push(text),
    deliver: (frame) => frames.push(frame),
  });
  const pump = () => {
    while (outbox.length + inbox.length > 0 || device.dueAt <= ports.now()) {
      if (inbox.length > 0) client.receive(inbox.shift());
      else if (outbox.length > 0) device.receive(outbox.shift());
      else device.advance();
    }
  };
  client.opened();
  pump();
  return {
    device,
    last: (type) => frames.findLast((frame) => frame.type === type),
    send(order) {
      const answer = client.send(order);
      pump();
      return answer;
    },
  };
}

const ONE = { type: "move", move: { add: 1 } };

async function passAndPlay(game) {
  const tab = screen((ports) => DeviceTable.create("id", { game, start: false }, ports));
  tab.device.addPerson("Bob");
  await tab.send({ type: "addBot", bot: "normal" });
  await tab.send({ type: "start" });
  return tab;
}

test("a game against bots is dealt at once, and goes on after a reload", async () => {
  const plan = { game: "race", bots: ["easy"], start: true };
  const first = screen((ports) => DeviceTable.create("id", plan, ports));
  await first.send(ONE);
  const kept = structuredClone(first.device.contents);
  const second = screen((ports) => new DeviceTable(kept, ports));
  await second.send(ONE);
  expect(second.last("state")).toMatchObject({ seat: 0, view: { scores: [2, 4] } });
});

test("the device passes to whoever is due, also after a reload", async () => {
  const tab = await passAndPlay("race");
  await tab.send(ONE);
  expect(tab.last("state").seat).toBe(1);
  const again = screen((ports) => new DeviceTable(structuredClone(tab.device.contents), ports));
  expect(again.last("state").seat).toBe(1);
  await again.send(ONE);
  expect(again.last("state")).toMatchObject({ seat: 0, view: { scores: [1, 1, 2] } });
  expect(again.last("table").seats.map(({ name }) => name)).toEqual(["Ann", "Bob", null]);
});

test("one touch asks for a rematch for everyone round the device", async () => {
  const tab = await passAndPlay("race");
  for (let move = 0; move < 6; move++) await tab.send(ONE);
  await tab.send({ type: "rematch" });
  expect(tab.last("table").gameNumber).toBe(2);
});

test("one touch ends a pause for everyone round the device", async () => {
  const tab = await passAndPlay("golf");
  const golf = makePorts().findGame("golf");
  const play = () => tab.send({ type: "move", move: golf.bots.normal(tab.last("state").view) });
  while (tab.last("state").view.phase !== "scored") await play();
  expect(tab.device.dueAt).toBe(Infinity);
  await play();
  expect(tab.last("state").view.hole).toBe(2);
});

test("whoever holds the device can take back the last move, without a vote", async () => {
  const tab = await passAndPlay("race");
  await tab.send(ONE);
  await tab.send({ type: "takeBack" });
  expect(tab.last("state")).toMatchObject({ seat: 0, moves: 0 });
});

test.each([
  [1, 1],
  [2, 0],
])("a game with the move %i leaves %i records, as 2 alters the rules", async (add, records) => {
  const tab = await passAndPlay("sandbox");
  for (let move = 0; move < 6; move++) await tab.send({ type: "move", move: { add } });
  expect(tab.last("state").phase).toBe("finished");
  expect(tab.device.archive.games).toHaveLength(records);
});

test("one touch concedes for every partner round the device", async () => {
  const tab = await passAndPlay("together");
  await tab.send({ type: "concede" });
  expect(tab.last("state").result).toMatchObject({ ending: "conceded", winners: [] });
});
