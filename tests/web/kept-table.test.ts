import { expect, test } from "vitest";
import { findGame } from "#shared/games/index.ts";
import { makeSecret } from "#shared/random/fair.ts";
import { seeded } from "#shared/random/random.ts";
import { KeptTable } from "#web/connection/kept-table.ts";

const PLAN = { game: "golf", bots: ["normal"], start: true };
let tabs = 0;

async function openTab(disk, plan?) {
  const frames = [];
  const random = seeded(1);
  const table = new KeptTable({
    findGame,
    loadGame: async () => {},
    makeSecret,
    report: (fault) => expect.unreachable(String(fault)),
    now: () => 1000,
    random,
    send: (text) => frames.push(JSON.parse(text)),
    read: async () => structuredClone(disk.copy),
    async write(copy) {
      if (disk.full) throw new DOMException("No room", "QuotaExceededError");
      if ((disk.copy?.revision ?? 0) !== copy.revision - 1) return false;
      disk.copy = structuredClone({ ...copy, archive: copy.archive ?? disk.copy?.archive });
      return true;
    },
  });
  await table.open("here", plan);
  const hello = { type: "hello", protocol: 1, key: "k".repeat(32), name: "Ann" };
  await table.receive(JSON.stringify({ ...hello, client: `tab ${++tabs}` }));
  let n = 0;
  const state = () => frames.findLast(({ type }) => type === "state");
  return {
    table,
    state,
    errors: () => frames.flatMap(({ code }) => code ?? []),
    /** Gives "ack" or the refusal's code. */
    async move(move = findGame("golf").bots.normal(state().view, random)) {
      await table.receive(JSON.stringify({ type: "move", n: ++n, turn: state().turn, move }));
      return frames
        .flatMap((frame) => (frame.ack === n ? "ack" : frame.n === n ? frame.code : []))
        .join();
    },
  };
}

const flip = (position) => ({ type: "flip", position });

test("a tab that has fallen behind adds its move to the other tab's, and overwrites nothing", async () => {
  const disk = {};
  const [first, second] = [await openTab(disk, PLAN), await openTab(disk)];
  expect(await first.move(flip(0))).toBe("ack");
  expect(await second.move(flip(0))).not.toBe("ack");
  expect(second.state().view).toEqual(first.state().view);
  expect(await second.move(flip(1))).toBe("ack");
  await first.table.refresh();
  expect(first.state().view).toEqual(second.state().view);
  expect((await openTab(disk)).state().moves).toBe(2);
});

test("two tabs play a game in turn, and catching up writes nothing", async () => {
  const disk = {};
  const both = [await openTab(disk, PLAN), await openTab(disk)];
  for (let turn = 0; turn < 30; turn++) {
    const tab = both[turn % 2];
    const { revision } = disk.copy;
    await tab.table.refresh();
    expect(disk.copy.revision).toBe(revision);
    await tab.table.advance();
    expect(await tab.move()).toBe("ack");
    expect(disk.copy.contents.moves).toHaveLength(tab.state().moves);
  }
});

test("a move that cannot be stored is refused and undone, and works once there is room", async () => {
  const disk = {};
  const tab = await openTab(disk, PLAN);
  const { view } = tab.state();
  disk.full = true;
  expect(await tab.move(flip(0))).toBe("device/not-stored");
  expect(tab.state().view).toEqual(view);
  disk.full = false;
  expect(await tab.move(flip(0))).toBe("ack");
  expect((await openTab(disk)).state().moves).toBe(1);
});

test("a bot's move that cannot be stored is not shown, and the bot waits before it tries again", async () => {
  const disk = {};
  const tab = await openTab(disk, PLAN);
  disk.full = true;
  await tab.table.advance();
  expect([tab.state().moves, tab.errors()]).toEqual([0, ["device/not-stored"]]);
  expect(tab.table.dueAt).toBeGreaterThan(5000);
});

test("where nothing can be stored the game plays, says so once, and is kept when it can be", async () => {
  const disk = { full: true };
  const tab = await openTab(disk, PLAN);
  expect([await tab.move(flip(0)), tab.errors()]).toEqual(["ack", ["device/nothing-kept"]]);
  disk.full = false;
  await tab.move(flip(1));
  expect((await openTab(disk)).state().moves).toBe(2);
});

test("a tab does not bring back a game that was deleted", async () => {
  const disk = {};
  const tab = await openTab(disk, PLAN);
  disk.copy = undefined;
  await tab.move(flip(0));
  expect([tab.errors(), disk.copy]).toEqual([["table/not-found"], undefined]);
});

test("a game that a newer release stored says so, and is left as it is", async () => {
  const disk = {};
  await openTab(disk, PLAN);
  disk.copy.contents.format++;
  const stored = structuredClone(disk.copy);
  expect((await openTab(disk, PLAN)).errors()).toEqual(["table/newer"]);
  expect(disk.copy).toEqual(stored);
});
