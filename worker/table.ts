import { DurableObject } from "cloudflare:workers";
import { findGame } from "#shared/games/index.ts";
import { DAY_MS } from "#shared/numbers.ts";
import { PING, PONG } from "#shared/protocol/frames.ts";
import { makeSecret } from "#shared/random/fair.ts";
import { seeded } from "#shared/random/random.ts";
import { type Result, refuse } from "#shared/result.ts";
import { sendError } from "#shared/table/audience.ts";
import { makeTable, type TablePlan } from "#shared/table/create.ts";
import { forget, unite } from "#shared/table/identity.ts";
import { NewerRelease } from "#shared/table/migrations.ts";
import { statusOf } from "#shared/table/outbound.ts";
import { TableRunner } from "#shared/table/runner.ts";
import { expiresAt, type Person, type Table as TableState } from "#shared/table/table.ts";
import { addressOf } from "./address.ts";
import { Alerter } from "./alerter.ts";
import type { Env } from "./env.ts";
import { failure, switchProtocols } from "./http.ts";
import { LobbyReporter } from "./lobby-reporter.ts";
import { logFault } from "./log.ts";
import { isFromPage, isHelloWithoutBuild } from "./old-page.ts";
import { PlayerReporter } from "./player-reporter.ts";
import { isCrowded, Socket } from "./socket.ts";
import { SqlStore } from "./store.ts";

/** How often, at most, a table that is awake looks for sockets that have died. */
const ROLL_CALL_MS = 5000;
/** The tag of a socket that a page of the site opened. */
const PAGE = "page";

export type Reply<Answer> = Result<{ answer: Answer }, "table/not-found" | "table/newer">;

/** One table: its sockets, its storage and its alarm. The rules are all in `TableRunner`. */
export class Table extends DurableObject<Env> {
  readonly #sockets = new Map<WebSocket, Socket>();
  #store = new SqlStore(this.ctx.storage);
  #reporter: LobbyReporter | null = null;
  #players: PlayerReporter | null = null;
  #alerter: Alerter | null = null;
  #runner: TableRunner | null = null;
  /** When the alarm is set for. It is read from storage when first needed. */
  #alarmAt: number | undefined;
  #rollCalledAt = 0;
  /** A later release stored this table, so nothing here may touch it. */
  #newer = false;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    try {
      const table = this.#store.load();
      if (table) this.#run(table);
    } catch (fault) {
      if (!(fault instanceof NewerRelease)) throw fault;
      this.#newer = true;
      for (const webSocket of ctx.getWebSockets()) new Socket(webSocket).close("table/newer");
    }
  }

  /** Does nothing to a table that exists, so that everyone in a quick match may call it. */
  async create(plan: TablePlan): Promise<void> {
    const game = findGame(plan.game);
    if (this.#runner || this.#newer || !game) return;
    const table = makeTable(plan, game, makeSecret(), Date.now());
    this.#store.create(table);
    await this.#carryOn(this.#run(table));
  }

  /** As JSON, which crosses to the Worker more cheaply than an object. */
  status(): Reply<string> {
    return this.#reply(({ table }) => JSON.stringify(statusOf(table)));
  }

  /** Null for a game that the table does not have. */
  record(gameNumber?: number): Reply<string | null> {
    return this.#reply(() => this.#store.record(gameNumber));
  }

  history(): Reply<string> {
    return this.#reply(({ table }) => JSON.stringify(this.#store.history(table.room)));
  }

  /** One key's holder has proved to hold the other too. */
  unite(from: Person, to: Person): Promise<Reply<null>> {
    return this.#amend((table) => unite(table, from, to));
  }

  forget(person: Person): Promise<Reply<null>> {
    return this.#amend((table, context) => forget(table, person, context));
  }

  override async fetch(request: Request): Promise<Response> {
    if (!this.#runner && !this.#newer) return failure(404, "table/not-found");
    if (this.#runner) this.#rollCall(this.#runner);
    const address = addressOf(request);
    const crowded = isCrowded(this.ctx.getWebSockets(), address);

    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    this.ctx.acceptWebSocket(server, isFromPage(request) ? [PAGE] : []);
    const socket = Socket.open(server, address);
    // A browser cannot read a refused upgrade, so the reason goes in a frame.
    if (this.#newer) socket.close("table/newer");
    else if (crowded) socket.close("table/crowded");
    else this.#sockets.set(server, socket);
    return switchProtocols(client);
  }

  override async webSocketMessage(webSocket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    const socket = this.#sockets.get(webSocket);
    if (!socket) return;
    await this.#attend("message", (runner) => {
      const now = Date.now();
      if (!socket.admit(now)) return this.#drop(runner, socket, "frame/too-fast");
      this.#rollCall(runner);
      if (runner.dueAt <= now) runner.advance();
      const pageArriving = !socket.sender && this.ctx.getTags(webSocket).includes(PAGE);
      runner.receive(socket, data);
      if (pageArriving && isHelloWithoutBuild(data)) sendError(socket, "frame/protocol");
    });
  }

  override async webSocketClose(webSocket: WebSocket): Promise<void> {
    // One that closed while the table slept is not in the map, but the others must still hear.
    const socket = this.#sockets.get(webSocket) ?? new Socket(webSocket);
    await this.#attend("close", (runner) => this.#drop(runner, socket));
  }

  override webSocketError(webSocket: WebSocket): Promise<void> {
    return this.webSocketClose(webSocket);
  }

  override async alarm(): Promise<void> {
    // The release that can open it must still find an alarm to wake it.
    if (this.#newer) return this.ctx.storage.setAlarm(Date.now() + DAY_MS);
    this.#alarmAt = Infinity;
    if (this.#runner && expiresAt(this.#runner.table) <= Date.now()) return this.#expire();
    await this.#attend("alarm", (runner) => this.#rollCall(runner));
  }

  #run(table: TableState): TableRunner {
    const runner: TableRunner = new TableRunner(table, {
      store: this.#store,
      findGame,
      makeSecret,
      report: (fault) =>
        logFault("table", fault, { game: runner.table.room.game, seq: runner.table.seq }),
      now: () => Date.now(),
      random: seeded(Math.random() * 2 ** 32),
    });
    for (const webSocket of this.ctx.getWebSockets()) {
      if (webSocket.readyState !== WebSocket.OPEN) continue;
      const socket = new Socket(webSocket);
      this.#sockets.set(webSocket, socket);
      runner.attach(socket);
    }
    this.#runner = runner;
    this.#reporter = new LobbyReporter(this.env, runner);
    this.#players = new PlayerReporter(this.env, table);
    this.#alerter = new Alerter(this.env, table);
    return runner;
  }

  #reply<Answer>(read: (runner: TableRunner) => Answer): Reply<Answer> {
    if (!this.#runner) return refuse(this.#newer ? "table/newer" : "table/not-found");
    return { ok: true, answer: read(this.#runner) };
  }

  async #amend(change: Parameters<TableRunner["amend"]>[0]): Promise<Reply<null>> {
    if (this.#runner) {
      this.#runner.amend(change);
      await this.#carryOn(this.#runner);
    }
    return this.#reply(() => null);
  }

  /** Handles one event and whatever follows from it. A fault is logged, and closes no socket. */
  async #attend(event: string, handle: (runner: TableRunner) => void): Promise<void> {
    const runner = this.#runner;
    if (!runner) return;
    try {
      handle(runner);
      await this.#carryOn(runner);
    } catch (fault) {
      logFault(event, fault, { game: runner.table.room.game, seq: runner.table.seq });
      // Throwing has the platform try an alarm again.
      if (event === "alarm") throw new Error("The alarm failed");
    }
  }

  async #carryOn(runner: TableRunner): Promise<void> {
    if (runner.dueAt <= Date.now()) {
      // The person's own move goes out before any bot thinks.
      await this.ctx.storage.sync();
      runner.advance();
    }
    // An alarm that comes too early costs less than moving it on every move.
    this.#alarmAt ??= (await this.ctx.storage.getAlarm()) ?? Infinity;
    const dueAt = Math.min(runner.dueAt, expiresAt(runner.table));
    if (dueAt < this.#alarmAt) {
      await this.ctx.storage.setAlarm(Math.max(dueAt, Date.now()));
      this.#alarmAt = dueAt;
    }
    this.#players?.update(runner.table, (number) => this.#store.summary(number));
    // Whose turn it is, is known only once the bots have finished.
    if (dueAt > Date.now())
      this.#alerter?.update(runner.table, (person) => this.#isLooking(person));
    await this.#reporter?.update();
  }

  #isLooking(person: Person): boolean {
    for (const { sender } of this.#sockets.values())
      if (sender?.person === person && !sender.hidden) return true;
    return false;
  }

  #rollCall(runner: TableRunner): void {
    const now = Date.now();
    if (now - this.#rollCalledAt < ROLL_CALL_MS) return;
    this.#rollCalledAt = now;
    for (const socket of this.#sockets.values()) {
      const pingedAt = this.ctx.getWebSocketAutoResponseTimestamp(socket.webSocket);
      if (socket.isDead(now, pingedAt)) this.#drop(runner, socket);
    }
  }

  #drop(runner: TableRunner, socket: Socket, reason?: "frame/too-fast"): void {
    this.#sockets.delete(socket.webSocket);
    socket.close(reason);
    runner.detach(socket);
  }

  async #expire(): Promise<void> {
    for (const socket of this.#sockets.values()) socket.close("table/not-found");
    this.#sockets.clear();
    this.#runner = null;
    await this.ctx.storage.deleteAll();
    this.#store = new SqlStore(this.ctx.storage);
    await this.#reporter?.update({ closing: true });
  }
}
