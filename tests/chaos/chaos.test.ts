import { afterAll, expect, test } from "vitest";
import { audit } from "#bench/chaos/audit.ts";
import { storm } from "#bench/chaos/storm.ts";
import { games } from "#shared/games/index.ts";
import { closeAll } from "#tests/browser/harness.ts";
import { recordOf, SHORT } from "#tests/records/games.ts";

afterAll(closeAll);

test("every game survives kills, dropped sockets and repeats", { timeout: 600_000 }, async () => {
  const report = await storm({ seed: 2027, kills: 5, drops: 50, options: SHORT }, () => {});
  expect(report.faults.join("\n")).toBe("");
  expect(Object.keys(report.games).sort()).toEqual(Object.keys(games).sort());
  expect(report.repeats).toBeGreaterThan(0);
});

test("the audit notices a lost move, a doubled one and a false state", () => {
  const record = recordOf("golf", 1, { holes: 1 });
  const own = record.moves.filter(({ seat }) => seat === 0).map(({ move }) => move);
  const faults = (diary) => audit(games.golf, record, [{ seen: [], confirmed: own, ...diary }]);
  expect(faults({})).toEqual([]);
  expect(faults({ confirmed: [...own, { type: "draw" }] })).toHaveLength(1);
  expect(faults({ confirmed: own.slice(1) })).toHaveLength(1);
  expect(faults({ seen: [{ seq: 1, moves: 3, view: {} }] })).toHaveLength(1);
});
