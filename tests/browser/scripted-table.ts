/**
 * The real site at a table that the test runs itself, with any game's real rules and from any state.
 *
 *     const table = await openScripted(server, "golf", { seats: 3, arrange: (state) => ({ ...state }) });
 *     table.move(1, { type: "draw" });
 *     await tap(table.page, "stock");
 *     await expect.poll(() => table.received).toEqual([{ type: "draw" }]);
 */
import type { WebSocketRoute } from "playwright-core";
import * as v from "valibot";
import { games } from "#shared/games/index.ts";
import { sidesOf } from "#shared/games/seating.ts";
import { range } from "#shared/lists.ts";
import { PING, type Player, PONG } from "#shared/protocol/frames.ts";
import { seeded } from "#shared/random/random.ts";
import { openPage, type Screen, type Server } from "./harness.ts";
import { atRest } from "./stage.ts";

const ID = "zzzzzzzzzz";
const NAMES = ["Ada", "Bruno", "Chidi", "Dana", "Emil", "Farah", "Greta", "Hugo"];

export interface Script {
  seats?: number;
  /** The page's seat, or null to watch. */
  viewer?: number | null;
  options?: object;
  seed?: number;
  /** Changes the state that the game starts from. The page then opens without a deal. */
  arrange?(state): unknown;
  players?: Partial<Player>[];
  screen?: Screen;
  device?: Record<string, unknown>;
  hasty?: boolean;
}

export async function openScripted(server: Server, name: string, script: Script = {}) {
  const { seats = 2, viewer = 0, arrange, screen, device, hasty } = script;
  const game = games[name];
  const random = seeded(script.seed ?? 1);
  const options = v.parse(game.options, script.options ?? {});
  const dealt = game.setup(options, seats, random);
  let socket: WebSocketRoute;
  let seq = 0;
  let moves = arrange ? 1 : 0;
  let gate = Promise.resolve();
  const send = (frame: object) => socket.send(JSON.stringify(frame));

  function sendState(more: object = {}) {
    const outcome = game.outcome(table.state);
    send({
      type: "state",
      seq: ++seq,
      seat: table.viewer,
      phase: outcome ? "finished" : "playing",
      waitingOn: game.waitingOn(table.state),
      turn: table.viewer === null ? 0 : game.turn(table.state, table.viewer),
      moves,
      view: game.view(table.state, table.viewer),
      events: [],
      ...(outcome && { result: { ...outcome, ending: "played", conceded: [] } }),
      ...more,
    });
  }

  function sendTable(players = script.players, gameNumber = 1) {
    send({
      type: "table",
      id: ID,
      game: name,
      options,
      seating: game.seating,
      sides: sidesOf(game, seats, options),
      privateHands: game.privateHands,
      bots: Object.keys(game.bots),
      settings: { listed: false, locked: false, openChat: false, clock: "off" },
      quick: false,
      seats: range(seats).map((seat) => ({
        name: NAMES[seat],
        bot: null,
        host: seat === 0,
        present: true,
        standIn: false,
        conceding: false,
        wantsRematch: false,
        claimant: null,
        ...players?.[seat],
      })),
      bench: [],
      watchers: 0,
      gameNumber,
      commitment: "0".repeat(64),
      you: { host: viewer === 0, seat: viewer, contributed: true, claiming: null },
    });
  }

  function apply(seat: number, move: unknown, more: object = {}) {
    const step = game.play(table.state, seat, v.parse(game.move, move), random);
    if (!step.ok) return step.error.code;
    table.state = step.state;
    moves++;
    sendState({ events: step.events, by: seat, ...more });
    return null;
  }

  async function hear(text: string) {
    if (text === PING) return socket.send(PONG);
    const { type, n, move } = JSON.parse(text);
    if (type === "hello") {
      sendTable();
      sendState();
    } else if (type === "move") {
      table.received.push(move);
      await gate;
      const code = apply(table.viewer, move, { ack: n });
      if (code) send({ type: "error", n, code, message: code });
    } else if (n !== undefined) send({ type: "ack", ack: n });
  }

  const visitor = await openPage(null, { screen, device, hasty });
  const table = {
    ...visitor,
    state: arrange?.(dealt) ?? dealt,
    viewer,
    /** Every move that the page has sent. */
    received: [],
    /** Sends the state without a move, with any more fields such as `clocks`. */
    sendState,
    /** Changes who is seated, or with a higher number announces the next game. */
    sendTable,
    /** Plays for any seat. */
    move(seat: number, move: unknown) {
      const code = apply(seat, move);
      if (code) throw new Error(`The rules refused ${JSON.stringify(move)}: ${code}`);
    },
    /** Keeps the page's moves waiting, as a slow network would, until the result is called. */
    hold(): () => void {
      const { promise, resolve } = Promise.withResolvers<void>();
      gate = promise;
      return resolve;
    },
  };
  await visitor.page.routeWebSocket(/\/socket$/, (route) => {
    socket = route;
    route.onMessage((text) => hear(String(text)));
  });
  // The server knows no such table, and would send its page with a 404.
  await visitor.page.route(`**/t/${ID}`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: server.url }) }),
  );
  await visitor.page.goto(`${server.url}/t/${ID}`);
  await atRest(visitor.page);
  return table;
}
