import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { seeded } from "#shared/random/random.ts";
import { replay } from "#shared/table/record.ts";
import { hashSecret } from "#shared/table/table.ts";
import { keyOf, makeRig, playOut } from "./rig.ts";

const PEOPLE = ["ann", "bob", "cat", "dan", "eve", "fay"];
/** Random play seldom knocks, so a match to a target would be abandoned at the limit of moves. */
const OPTIONS = { "gin-rummy": { hands: 3 } };

function deal(id, seed, bytes) {
  const rig = makeRig(id, { seed, options: OPTIONS[id] });
  const tabs = rig.seat(...PEOPLE.slice(0, games[id].seating.usual));
  const { commitment } = tabs[0].table;
  tabs[0].send("entropy", { commitment, bytes });
  tabs[0].send("start");
  return { rig, tabs, commitment };
}

describe.each(Object.keys(games))("%s", (id) => {
  test.each([1, 2, 3])("replays from its record to the same end (seed %i)", (seed) => {
    const { rig, tabs, commitment } = deal(id, seed, "c0ffee");
    const watcher = rig.join("wes");
    playOut(rig, tabs, seeded(seed));
    const record = JSON.parse(JSON.stringify(rig.store.archive.games[0].record));

    expect(createHash("sha256").update(record.secret, "hex").digest("hex")).toBe(commitment);
    expect(record.contributions).toEqual([{ seat: 0, bytes: "c0ffee" }]);
    const { position } = replay(games[id], record, record.moves);
    expect(games[id].outcome(position.state)).toEqual(record.outcome);
    expect(games[id].view(position.state, null)).toEqual(watcher.state.view);

    const sent = [...tabs, watcher].flatMap(({ texts }) => texts).join();
    const keys = PEOPLE.map(keyOf);
    for (const secret of [record.secret, position.key, ...keys, ...keys.map(hashSecret)]) {
      expect(sent.includes(secret)).toBe(false);
    }
  });

  test("deals differently for a different contribution", () => {
    const [one, other] = ["aa", "bb"].map((bytes) => deal(id, 1, bytes).rig.runner.table.match);
    expect(one.key).not.toBe(other.key);
  });
});

test("a seat contributes once, to the shuffle that it saw, before the deal", () => {
  const [ann, bob] = makeRig().seat("ann", "bob");
  const { commitment } = ann.table;
  const contribute = (tab, to) => tab.send("entropy", { commitment: to, bytes: "ab" });
  expect(contribute(ann, "0".repeat(64))).toBe("table/stale-shuffle");
  expect(contribute(ann, commitment)).toBe("ok");
  expect(contribute(ann, commitment)).toBe("table/contributed");
  ann.send("start");
  expect(contribute(bob, commitment)).toBe("table/stale-shuffle");
});

test("a share that cannot be taken does not refuse the command that carries it", () => {
  const rig = makeRig();
  const [ann, bob] = [rig.join("ann"), rig.join("bob")];
  const share = (bytes, commitment = ann.table.commitment) => ({ share: { commitment, bytes } });
  expect(ann.send("sit", share("aa"))).toBe("ok");
  expect(bob.send("join", share("bb", "0".repeat(64)))).toBe("ok");
  expect(ann.send("start", share("cc"))).toBe("ok");
  expect(rig.runner.table.room.deal.contributions).toEqual([{ seat: 0, bytes: "aa" }]);
  expect([ann.table.you.share, bob.table.you.share]).toEqual(["aa", undefined]);
});
