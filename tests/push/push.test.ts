import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { build } from "#scripts/build.ts";
import { games } from "#shared/games/index.ts";
import { isPushService } from "#worker/player/push.ts";
import { closeAll } from "../browser/harness/cleanup.ts";
import { keyOf, makeParty } from "../browser/party.ts";
import { startPushService } from "./service.ts";

let service = null;
let count = 0;
beforeAll(async () => {
  await build();
  service = await startPushService();
}, 240_000);
afterEach(closeAll);
afterAll(() => service.stop());

const until = (read) => expect.poll(read, { interval: 20, timeout: 20_000 });

async function post(path, body) {
  const response = await fetch(`${service.url}/api${path}`, {
    method: "POST",
    body: JSON.stringify(body),
  });
  return response.json();
}

async function addDevice(key) {
  await post("/player/sync", { key, changed: { name: "x" } });
  const device = service.subscribe((await post("/player/push-key", { key })).publicKey);
  expect(await post("/player/subscribe", { key, subscription: device.subscription })).toEqual({});
  return device;
}

/** Ann and Bob at slow Gin Rummy, not yet dealt. Bob has two devices. */
async function meet() {
  const [annKey, key] = [keyOf(`Ann${++count}`), keyOf(`Bob${count}`)];
  const { id, url } = await post("/tables", { game: "gin-rummy", key: annKey, clock: "day" });
  const party = makeParty(url);
  const ann = await party.add("Ann", annKey);
  const bob = await party.add("Bob", key);
  const [phone, tablet] = [await addDevice(key), await addDevice(key)];
  const isDue = ({ state }) => state.waitingOn.includes(state.seat);
  /** Once this is answered, the table has dealt with all that was sent before it. */
  const settle = (guest) => guest.send({ type: "back" });
  async function look(looking) {
    bob.tell({ type: "looking", looking });
    await settle(bob);
  }
  async function takeTurn(guest) {
    await settle(guest);
    while (isDue(guest)) {
      // Nobody knocks: a slow table would deal on by itself, and change whose turn it is.
      const move = games["gin-rummy"]
        .legalMoves(guest.state.view)
        .find(({ type }) => ["pass", "draw", "discard"].includes(type));
      expect(await guest.send({ type: "move", move })).toEqual({ ok: true });
    }
  }
  /** Bob plays if he is due and looks away, and Ann's turn then makes it his. */
  async function round({ looking = false } = {}) {
    await look(true);
    await takeTurn(bob);
    await look(looking);
    await takeTurn(ann);
  }
  return { id, key, ann, bob, phone, tablet, look, round };
}

/** A game under way, of which Bob has heard nothing. */
async function begin() {
  const table = await meet();
  await table.ann.send({ type: "start" });
  return table;
}

const kinds = ({ heard }) => heard.map(({ alert }) => alert.kind);

test("a start, a turn and a nudge are signed, encrypted, and say nothing of the cards", async () => {
  const { id, ann, bob, phone, tablet, look, round } = await meet();
  await look(false);
  await ann.send({ type: "start" });
  await until(() => kinds(phone)).toEqual(["start"]);
  await round();
  await until(() => kinds(phone)).toEqual(["start", "turn"]);
  const nudge = { type: "nudge", member: bob.table.you.member };
  await ann.send(nudge);
  await until(() => [phone.heard.length, tablet.heard.length]).toEqual([3, 3]);
  expect((await ann.send(nudge)).error.code).toBe("table/nudged");

  const about = { table: id, game: "gin-rummy", due: true };
  expect(phone.heard.slice(1).map(({ alert }) => alert)).toEqual([
    { kind: "turn", ...about },
    { kind: "nudge", from: "Ann", ...about },
  ]);
  expect(tablet.publicKey).toBe(phone.publicKey);
  for (const { claims, headers } of phone.heard) {
    expect(claims).toMatchObject({
      aud: "https://fcm.googleapis.com",
      sub: expect.stringMatching(/^https:/),
    });
    expect(claims.exp * 1000 - Date.now()).toBeGreaterThan(0);
    expect(claims.exp * 1000 - Date.now()).toBeLessThan(86_400_000);
    expect(headers).toMatchObject({ "content-encoding": "aes128gcm", ttl: "86400" });
    expect(headers.topic).toMatch(/^[\w-]{1,32}$/);
    expect(headers.topic).toBe(phone.heard[0].headers.topic);
    expect(JSON.stringify(headers)).not.toContain(id);
  }
});

test("nothing goes to someone who is looking, and it does once their socket has closed", async () => {
  const { ann, bob, phone, round } = await begin();
  await round({ looking: true });
  await round({ looking: true });
  bob.close();
  await until(() => ann.table.seats[1].present).toBe(false);
  await ann.send({ type: "nudge", member: bob.table.you.member });
  await until(() => kinds(phone)).toEqual(["nudge"]);
});

test.each([
  ["410 is dropped", [410], 1],
  ["404 is dropped", [404], 1],
  ["429 is left alone for as long as it asks", [429, { "Retry-After": "3600" }], 1],
  ["429 is kept", [429, { "Retry-After": "0" }], 3],
  ["a redirect is not followed", [307, { Location: "https://fcm.googleapis.com/moved" }], 3],
  ["nothing at all holds up no move and no other device", null, 3],
])("a service that answers %s", async (_, answer, expected) => {
  const { phone, tablet, round } = await begin();
  phone.answer = answer;
  for (const turns of [1, 2, 3]) {
    await round();
    await until(() => tablet.heard.length).toBe(turns);
    // The Player has no way to say that it has read an answer.
    await new Promise((done) => setTimeout(done, turns === 1 ? 1000 : 0));
  }
  await until(() => phone.heard.length).toBe(expected);
  expect(service.strays).toEqual([]);
});

test("a device that unsubscribes hears no more, and one that is joined to another key still does", async () => {
  const { key, phone, tablet, round } = await begin();
  const former = keyOf("Old Bob");
  const old = await addDevice(former);
  await post("/player/unite", { key, former });
  await post("/player/unsubscribe", { key, endpoint: phone.subscription.endpoint });
  await round();
  await until(() => [phone, tablet, old].map(kinds)).toEqual([[], ["turn"], ["turn"]]);
  expect(old.heard[0].claims).not.toBeNull();
});

test("a subscription at any other service is refused", async () => {
  const key = keyOf("Cy");
  const { subscription } = await addDevice(key);
  const elsewhere = { ...subscription, endpoint: "https://push.example/1" };
  const { error } = await post("/player/subscribe", { key, subscription: elsewhere });
  expect(error.code).toBe("player/push-service");
});

test.each([
  ["https://updates.push.services.mozilla.com/wpush/v2/a", true],
  ["https://web.push.apple.com/a", true],
  ["https://wns2-par02p.notify.windows.com/w/?token=a", true],
  ["http://fcm.googleapis.com/a", false],
  ["https://fcm.googleapis.com:8443/a", false],
  ["https://fcm.googleapis.com.example/a", false],
  ["https://fcm.googleapis.com@push.example/a", false],
  ["https://push.example/web.push.apple.com", false],
  ["fcm.googleapis.com", false],
])("whether %s is a known push service", (endpoint, known) => {
  expect(isPushService(endpoint)).toBe(known);
});
