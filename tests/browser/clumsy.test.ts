import { beforeAll, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { commandFor, playClumsily } from "#tests/clumsy/bout.ts";
import { MODES } from "#tests/clumsy/seating.ts";
import { type Server, startServer } from "./harness.ts";

const GESTURES = 10;

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

/** Seeds in a row, so that each game meets touch and mouse, with motion and without. */
test.each(Object.keys(games).map((game, index) => ({ game, first: index + 1 })))(
  "a clumsy player of $game makes only the moves that were offered",
  async ({ game, first }) => {
    const bouts = Object.keys(MODES).map(async (mode, index) => {
      const bout = { game, mode, seed: first + index, gestures: GESTURES };
      const { faults, moves, trail } = await playClumsily(server.url, bout);
      expect.soft(faults, `${trail.join("\n")}\n${commandFor(bout)}\n`).toEqual([]);
      expect.soft(moves, commandFor(bout)).toBeGreaterThan(0);
    });
    await Promise.all(bouts);
  },
);
