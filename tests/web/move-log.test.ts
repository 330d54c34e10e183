import { expect, test } from "vitest";
import { MoveLog } from "#web/screen/move-log.ts";

/** Its table has had these moves, and gives them two at a time. */
function makeLog(past, { secret = false } = {}) {
  const table = { seat: 0, asked: 0 };
  const log = new MoveLog({
    describe: (event) => event,
    secret: () => secret,
    async fetch(from) {
      table.asked++;
      const moves = past.slice(from, from + 2).map((event) => ({ by: 0, events: [event] }));
      return { seat: table.seat, moves };
    },
  });
  const show = (moves, event, seat = 0) =>
    log.record({ moves, seat, by: event && 0, events: event ? [event] : [] });
  return { log, table, show, read: () => log.lines.value.map((line) => line.sentence).join("") };
}

test("after a reload the list is whole, goes no further than the screen, and is not read aloud", async () => {
  const { log, show, read } = makeLog([..."abcdefg"]);
  show(5);
  show(6, "f");
  await log.complete();
  expect(read()).toBe("abcdef");
  expect(log.recent.value).toMatchObject([{ sentence: "f" }]);
});

test("the list follows a jump back and a jump ahead", async () => {
  const { log, show, read } = makeLog([..."abcd"]);
  for (const [index, event] of [..."abc"].entries()) show(index + 1, event);
  show(1);
  expect(read()).toBe("a");
  show(4);
  await log.complete();
  expect(read()).toBe("abcd");
});

test("a table with no past to give is asked once", async () => {
  const { log, table, show, read } = makeLog([]);
  show(3, "c");
  await log.complete();
  await log.complete();
  expect([read(), table.asked]).toEqual(["c", 1]);
});

test("on a shared device, one seat never reads the list of another", async () => {
  const { log, table, show, read } = makeLog([..."xy"], { secret: true });
  show(1, "a");
  show(1, undefined, 1);
  await log.complete();
  expect(read()).toBe("");
  table.seat = 1;
  await log.complete();
  expect(read()).toBe("x");
});
