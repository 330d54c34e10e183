import type { PastGame } from "#shared/protocol/api.ts";
import { playerResults } from "#shared/records/player-results.ts";
import { memberId } from "#shared/table/credit.ts";
import { gamesOver, membersOf, type Table } from "#shared/table/table.ts";
import type { Env } from "./env.ts";
import { tellPlayer } from "./player/find.ts";

/** Tells its members' Players what has happened at a table. The table never waits for one. */
export class PlayerReporter {
  readonly #env: Env;
  #told: number;

  constructor(env: Env, table: Table) {
    this.#env = env;
    this.#told = gamesOver(table);
  }

  /** A result that does not arrive is still found by the device, in the table's own records. */
  update(table: Table, pastGame: (number: number) => PastGame | undefined): void {
    const over = gamesOver(table);
    const past = over > this.#told && pastGame(over);
    this.#told = over;
    if (!past) return;
    const { room } = table;
    const path = `/t/${room.id}/replay/${past.number}`;
    for (const { member, won, score } of playerResults(past)) {
      const own = membersOf(room).find((each) => memberId(room.id, each.member) === member);
      if (!own) continue;
      const result = { path, game: past.game, at: past.startedAt, won, score };
      tellPlayer(this.#env, own.person, (player) => player.tell([result]));
    }
  }
}
