import { expect, test } from "vitest";
import { TableClient } from "#shared/protocol/client.ts";
import { keyOf, makeRig } from "#tests/table/rig.ts";

function makeClient() {
  const sent = [];
  const client = new TableClient({
    key: "k".repeat(22),
    client: "tab",
    name: () => "Ann",
    entropy: () => "ab",
    transmit: (text) => sent.push(JSON.parse(text)),
    deliver: () => {},
  });
  const kinds = () => sent.splice(0).map(({ type, n }) => (n ? `${type} ${n}` : type));
  return { client, kinds, hear: (frame) => client.receive(JSON.stringify(frame)) };
}

test("a move made while the socket is reopening follows hello, until it is acknowledged", async () => {
  const { client, kinds, hear } = makeClient();
  const answer = client.send({ type: "move", move: 1 });
  expect(kinds()).toEqual([]);
  client.opened();
  expect(kinds()).toEqual(["hello", "move 1"]);
  client.closed();
  client.opened();
  expect(kinds()).toEqual(["hello", "move 1"]);
  hear({ type: "ack", ack: 1 });
  expect(await answer).toEqual({ ok: true });
  client.opened();
  expect(kinds()).toEqual(["hello"]);
});

test("a refusal goes to the command that earned it, and the next one goes on", async () => {
  const { client, kinds, hear } = makeClient();
  client.opened();
  const answers = [client.send({ type: "start" }), client.send({ type: "sit" })];
  expect(kinds()).toEqual(["hello", "start 1"]);
  hear({ type: "error", n: 1, code: "table/too-few" });
  expect(kinds()).toEqual(["sit 2"]);
  hear({ type: "state", ack: 2 });
  expect(await Promise.all(answers)).toEqual([
    { ok: false, error: { code: "table/too-few" } },
    { ok: true },
  ]);
});

/** A client that has been greeted by a real table, and whose frames go straight to it. */
function visit(rig, name) {
  const tab = rig.join(name);
  const witnessed = new Map();
  const outbox = [];
  let heard = 0;
  const client = new TableClient({
    key: keyOf(name),
    client: name,
    name: () => name,
    entropy: (commitment) => `${name}-${commitment}`,
    contributed: (commitment, bytes) => witnessed.set(commitment, bytes),
    transmit: (text, numbered) => numbered && outbox.push(text),
    deliver: () => {},
  });
  client.opened();
  const exchange = () => {
    while (heard < tab.texts.length || outbox.length > 0)
      if (outbox.length > 0) tab.raw(outbox.shift());
      else client.receive(tab.texts[heard++]);
  };
  return { client, witnessed, exchange };
}

function party(...names) {
  const rig = makeRig();
  const people = names.map((name) => visit(rig, name));
  const settle = () => people.forEach(({ exchange }) => void exchange());
  /** How many writes follow from these people's command. */
  const writesOf = (order, ...senders) => {
    const before = rig.writes;
    for (const { client } of senders) {
      client.send(order);
      settle();
      settle();
    }
    return rig.writes - before;
  };
  const expectAllShares = () => {
    const { commitment, contributions } = rig.runner.table.room.deal;
    const shares = names.map((name) => `${name}-${commitment}`);
    expect(contributions.map(({ bytes }) => bytes)).toEqual(shares);
    expect(people.map(({ witnessed }) => witnessed.get(commitment))).toEqual(shares);
  };
  return { people, settle, writesOf, expectAllShares };
}

test("a share of the shuffle goes with sitting and with a rematch, and costs no write", () => {
  const { people, settle, writesOf, expectAllShares } = party("ann", "bob");
  const [ann, bob] = people;
  settle();
  expect(writesOf({ type: "sit" }, ann, bob)).toBe(2);
  writesOf({ type: "start" }, ann);
  expectAllShares();
  expect(writesOf({ type: "concede" }, bob)).toBe(1);
  writesOf({ type: "rematch" }, bob, ann);
  expectAllShares();
  writesOf({ type: "concede" }, bob);
  expect(writesOf({ type: "rematch" }, bob)).toBe(1);
  expect(writesOf({ type: "start" }, ann)).toBe(1);
  expectAllShares();
});

test("a share follows by itself for whoever joined before the greeting, or is taken to another game", () => {
  const { people, writesOf, expectAllShares } = party("ann", "bob");
  const [ann, bob] = people;
  expect(writesOf({ type: "join" }, ann)).toBe(2);
  writesOf({ type: "join" }, bob);
  writesOf({ type: "start" }, ann);
  expectAllShares();
  writesOf({ type: "concede" }, bob);
  writesOf({ type: "chooseGame", game: "golf" }, ann);
  writesOf({ type: "start" }, ann);
  expectAllShares();
});
