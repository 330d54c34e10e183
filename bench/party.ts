/** A table of any registered game, played over real sockets. */

import { nanoid } from "nanoid";
import type { AnyGame } from "#shared/games/game.ts";
import { games } from "#shared/games/index.ts";
import { clamp } from "#shared/numbers.ts";
import type { NewTable, TableLink } from "#shared/protocol/api.ts";
import type { StateFrame } from "#shared/protocol/frames.ts";
import { seeded } from "#shared/random/random.ts";
import { SocketClient } from "./socket-client.ts";

export interface Entry {
  id: string;
  game: AnyGame;
}

export const GAMES: Entry[] = Object.entries(games).map(([id, game]) => ({ id, game }));

/** Four, like the bare object's sockets, or as near as the game allows. */
export const seatsFor = ({ seating }: AnyGame): number => clamp(4, seating.min, seating.max);

export async function createTable(origin: string, request: NewTable): Promise<TableLink> {
  const response = await fetch(`${origin}/api/tables`, {
    method: "POST",
    // Each from an address of its own, as one address may make only so many tables.
    headers: { "content-type": "application/json", "CF-Connecting-IP": nanoid() },
    body: JSON.stringify(request),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`No table was made: ${text}`);
  return JSON.parse(text);
}

export interface PartyOptions extends Pick<NewTable, "options" | "listed" | "clock"> {
  /** With this, one person plays and this bot takes the other seats. */
  bot?: string;
  seats?: number;
}

let parties = 0;

export class Party {
  readonly id: string;
  readonly host: SocketClient;
  readonly players: SocketClient[];
  readonly #game: AnyGame;
  readonly #random = seeded(++parties);

  private constructor(id: string, game: AnyGame, host: SocketClient, guests: SocketClient[]) {
    this.id = id;
    this.#game = game;
    this.host = host;
    this.players = [host, ...guests];
  }

  /** Makes a table, fills it and starts its game. */
  static async start(origin: string, entry: Entry, options: PartyOptions = {}): Promise<Party> {
    const { bot, seats = seatsFor(entry.game), ...settings } = options;
    const key = nanoid(32);
    const { id } = await createTable(origin, { game: entry.id, key, ...settings });
    const others = Array.from({ length: seats - 1 }, (_, at) => `Guest ${at + 1}`);
    const host = new SocketClient(origin, id, "Host", key);
    const party = new Party(
      id,
      entry.game,
      host,
      bot ? [] : others.map((name) => new SocketClient(origin, id, name)),
    );
    for (const player of party.players) {
      if ((await player.until()).seat === null) await player.order({ type: "sit" });
      await player.until(() => player.table?.you.contributed === true);
    }
    if (bot) for (const _ of others) await host.order({ type: "addBot", bot });
    await host.order({ type: "start" });
    await party.settled();
    return party;
  }

  /** Waits until a person is due or the game is over, and everyone has been told. */
  async settled(): Promise<StateFrame> {
    const newest = Math.max(...this.players.map(({ state }) => state?.seq ?? 0));
    const isPerson = (seat: number): boolean => this.host.table?.seats[seat]?.bot === null;
    const state = await this.host.until(
      ({ seq, phase, waitingOn }) =>
        seq >= newest && (phase === "finished" || waitingOn.some(isPerson)),
    );
    for (const player of this.players) await player.until(({ seq }) => seq >= state.seq);
    return state;
  }

  /** Makes one move, and gives the milliseconds until it was confirmed; null once the game is over. */
  async move(): Promise<number | null> {
    const { waitingOn, phase } = await this.settled();
    if (phase === "finished") return null;
    const player = this.players.find(({ state }) => waitingOn.includes(state?.seat ?? -1));
    // At this pace a socket can pass its message limit, and is then reconnecting.
    if (!player?.state) return this.move();
    const { view, turn } = player.state;
    // Golf is played at random, as its peers were. At random, the other games are over too soon.
    const move = this.#game.bots[this.#game === games.golf ? "random" : "easy"](view, this.#random);
    const sentAt = performance.now();
    const { seq } = player.state;
    const answer = await player.client.send({ type: "move", move, turn });
    // Where bots act at the same time, one may have got there first.
    if (!answer.ok && player.state?.seq !== seq) return this.move();
    if (!answer.ok) throw new Error(`The table refused a move: ${answer.error.code}`);
    return player.confirmedAt - sentAt;
  }

  /** Plays that many moves, or else to the end. */
  async play(moves = Number.POSITIVE_INFINITY): Promise<StateFrame> {
    for (let made = 0; made < moves; made++) if ((await this.move()) === null) break;
    return this.settled();
  }

  close(): void {
    for (const player of this.players) player.close();
  }
}
