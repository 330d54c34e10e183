import { beforeAll, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { commandFor, playEach } from "#tests/clumsy/bout.ts";
import { MODES } from "#tests/clumsy/seating.ts";
import { type Server, startServer } from "./harness.ts";

const GESTURES = 8;

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

/** Seeds in a row, so that each game meets touch and mouse, with motion and without. */
const bouts = Object.keys(games).flatMap((game, first) =>
  Object.keys(MODES).map((mode, index) => ({
    game,
    mode,
    seed: first + index + 1,
    gestures: GESTURES,
  })),
);

/** A bout mostly waits, so several share the time. */
test("a clumsy player makes only the moves that were offered, in every game and at every kind of table", async () => {
  let played = 0;
  await playEach(server.url, bouts, { together: 4 }, (bout, { faults, moves, trail }) => {
    expect.soft(faults, `${trail.join("\n")}\n${commandFor(bout)}\n`).toEqual([]);
    expect.soft(moves, commandFor(bout)).toBeGreaterThan(0);
    played++;
  });
  expect(played).toBe(bouts.length);
}, 600_000);
