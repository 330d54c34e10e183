/** Plays every game against the real server while sockets drop and the server is killed. */
import { setTimeout as sleep } from "node:timers/promises";
import type { NewTable } from "#shared/protocol/api.ts";
import { seeded } from "#shared/random/random.ts";
import type { GameRecord } from "#shared/table/record.ts";
import { type Server, startServer } from "#tests/browser/harness.ts";
import { type Entry, GAMES, Party, type PartyOptions } from "../party.ts";
import { audit } from "./audit.ts";
import { gamble } from "./gambler.ts";
import { type Relay, startRelay } from "./relay.ts";

export interface Plan {
  seed: number;
  kills: number;
  drops: number;
  /** By game, for any that is not to be played with its defaults. */
  options?: Record<string, NewTable["options"]>;
}

export interface Report {
  kills: number;
  /** Cut by the relay. Each kill drops every socket besides. */
  drops: number;
  repeats: number;
  /** Finished, by game. */
  games: Record<string, number>;
  moves: number;
  faults: string[];
}

class Storm {
  readonly report: Report = { kills: 0, drops: 0, repeats: 0, games: {}, moves: 0, faults: [] };
  readonly #server: Server;
  readonly #relay: Relay;
  #raging = true;
  /** Plain requests are not what is being tested, so a kill waits its turn behind them. */
  #turns: Promise<unknown> = Promise.resolve();

  constructor(server: Server, relay: Relay) {
    this.#server = server;
    this.#relay = relay;
  }

  async rage({ seed, kills, drops }: Plan, progress: (report: Report) => void): Promise<void> {
    const random = seeded(seed);
    const { report } = this;
    while (report.kills < kills && report.faults.length === 0) {
      const due = Math.ceil((drops * (report.kills + 1)) / kills);
      do {
        await sleep(20 + random.below(130));
        if (this.#relay.cut(random)) report.drops++;
      } while (report.drops < due && report.faults.length === 0);
      await sleep(random.below(300));
      await this.#inTurn(() => this.#server.restart());
      report.kills++;
      progress(report);
    }
    this.#raging = false;
  }

  /** One game after another, until the storm is over. */
  async play(entry: Entry, seed: number, table: PartyOptions): Promise<void> {
    const random = seeded(seed);
    const { report } = this;
    do {
      const party = await this.#inTurn(() => Party.start(this.#relay.url, entry, table));
      try {
        const diaries = await Promise.all(
          party.players.map((player) => gamble(player, entry.game, seeded(random.below(2 ** 32)))),
        );
        const record: GameRecord = await this.#inTurn(async () =>
          JSON.parse(
            await (await fetch(`${this.#server.url}/api/tables/${party.id}/record`)).text(),
          ),
        );
        report.faults.push(...audit(entry.game, record, diaries).map((f) => `${entry.id}: ${f}`));
        report.games[entry.id] = (report.games[entry.id] ?? 0) + 1;
        report.moves += record.moves.length;
        for (const { repeats } of diaries) report.repeats += repeats;
      } catch (fault) {
        report.faults.push(`${entry.id}: a table is stuck (${fault})`);
      } finally {
        party.close();
      }
    } while (this.#raging);
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#turns.then(work);
    this.#turns = done.catch(() => {});
    return done;
  }
}

/** Each game has a table of people, and one of a person among bots so that kills hit bots' turns. */
export async function storm(plan: Plan, progress: (report: Report) => void): Promise<Report> {
  const server = await startServer();
  using relay = await startRelay(server.url);
  const run = new Storm(server, relay);
  const tables = GAMES.flatMap((entry, index) => {
    const options = plan.options?.[entry.id];
    return [
      run.play(entry, plan.seed + 2 * index + 1, { options }),
      run.play(entry, plan.seed + 2 * index + 2, { options, bot: "easy" }),
    ];
  });
  await Promise.all([run.rage(plan, progress), ...tables]);
  await server.stop();
  return run.report;
}
