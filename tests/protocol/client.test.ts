import { expect, test } from "vitest";
import { TableClient } from "#shared/protocol/client.ts";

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

test("a seated client contributes once to each shuffle", () => {
  const { client, kinds, hear } = makeClient();
  client.opened();
  const table = (commitment, seat) => ({ type: "table", commitment, you: { seat } });
  for (const frame of [table("a", null), table("a", 0), table("a", 0)]) hear(frame);
  hear({ type: "ack", ack: 1 });
  hear(table("b", 0));
  expect(kinds()).toEqual(["hello", "entropy 1", "entropy 2"]);
});
