/** What a bored or broken client can make a table write, and how fast bots play by themselves. */
import { describe, expect, test } from "vitest";
import { range } from "#shared/lists.ts";
import { makeRig, playOut } from "./rig.ts";

const HOME = { address: "192.0.2.1" };
const HELLO = { phrase: "hello" };

describe("one address", () => {
  test.each([
    ["chat", [["say", HELLO]]],
    ["sitting and leaving", [["leave"], ["sit"]]],
    ["starting and conceding", [["start", { fill: true }], ["concede"]]],
  ])("writes 100 at once and then one a second by %s, through sleep and new sockets", (_, loop) => {
    const rig = makeRig();
    let tab = rig.join("ann", HOME);
    tab.send("sit");
    for (let seconds = 0; seconds <= 120; seconds += 20) {
      for (const _ of range(120)) for (const order of loop) tab.send(...order);
      expect(rig.writes).toBeLessThanOrEqual(100 + seconds);
      tab.close();
      rig.wait(20);
      rig.sleep();
      tab = rig.join("ann", HOME);
    }
    expect(rig.writes).toBeGreaterThan(40);
  });

  test("cannot write more by coming and going", () => {
    const rig = makeRig("race", { listed: true });
    rig.seat("bob");
    const refusals = range(300).map((count) => {
      const tab = rig.join("ann", { ...HOME, name: `Ann ${count}` });
      tab.close();
      return tab.closed;
    });
    expect(rig.writes).toBeLessThanOrEqual(100);
    expect(refusals.at(-1)).toBe("frame/too-fast");
  });

  test("that has spent it all still connects and moves, and costs no other address anything", () => {
    const rig = makeRig();
    const [ann, bob] = [rig.join("ann", HOME), rig.join("bob", { address: "192.0.2.2" })];
    for (const tab of [ann, bob]) tab.send("sit");
    ann.send("start");
    for (const _ of range(100)) ann.send("say", HELLO);
    expect(ann.send("say", HELLO)).toBe("frame/too-fast");
    expect(bob.send("say", HELLO)).toBe("ok");
    playOut(rig, [rig.join("ann", HOME), bob]);
    expect(JSON.stringify(rig.store)).not.toContain(HOME.address);
  });

  test("with a party of 16 behind it plays and chats for four hours, and is never refused", () => {
    const rig = makeRig();
    const tabs = range(16).map((each) => rig.join(each ? `guest${each}` : "ann", HOME));
    const players = tabs.slice(0, 4);
    const answers = new Set();
    const all = (some, ...order) => some.map((tab) => answers.add(tab.send(...order)));
    all(players, "sit");
    all(tabs, "rename", { name: "Sam" });
    // A game every five minutes, and from everyone a line each half minute, all in the same instant.
    for (const _ of range(48)) {
      all(players, "entropy", { commitment: tabs[0].table.commitment, bytes: "abc" });
      if (tabs[0].state.phase === "waiting") all([tabs[0]], "start");
      else all(players, "rematch");
      for (const _ of range(10)) {
        all(tabs, "chat", { text: "Ha" });
        rig.wait(30);
      }
      playOut(rig, players);
      for (const tab of tabs) tab.texts.length = 0;
    }
    expect([...answers]).toEqual(["ok"]);
  });
});

test("a command that changes nothing is acknowledged and writes nothing", () => {
  const rig = makeRig();
  const [ann] = rig.seat("ann");
  const eve = rig.join("eve");
  const { writes } = rig;
  const answers = [
    eve.send("rename", { name: "eve" }),
    ann.send("rename", { name: "ann" }),
    ann.send("sit"),
    ann.send("back"),
    ann.send("configure", { locked: false }),
    ann.send("moveSeat", { from: 0, to: 0 }),
    ann.send("passHost", { seat: 0 }),
  ];
  expect(new Set(answers)).toEqual(new Set(["ok"]));
  expect(rig.writes).toBe(writes);
});

test("bots with no person playing move as fast as they can be watched", () => {
  const rig = makeRig("endless");
  const ann = rig.join("ann");
  for (const bot of ["hard", "hard"]) ann.send("addBot", { bot });
  ann.send("start");
  const { writes } = rig;
  for (const _ of range(119)) rig.wait(1);
  // A move is shown for 1.2 s.
  expect(ann.state.moves).toBe(100);
  expect(rig.writes - writes).toBeLessThan(10);
});
