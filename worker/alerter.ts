import { alertFor } from "#shared/table/alerts.ts";
import { membersOf, type Person, type Table } from "#shared/table/table.ts";
import type { Env } from "./env.ts";
import { tellPlayer } from "./player/find.ts";

/** Hands alerts to the Players of those who are not looking. The table never waits for one. */
export class Alerter {
  readonly #env: Env;
  #known: Table;
  /** Told of a turn, and not back since. It makes a fast game cost one alert, and sleep empties it. */
  readonly #called = new Set<Person>();

  constructor(env: Env, table: Table) {
    this.#env = env;
    this.#known = table;
  }

  update(table: Table, isLooking: (person: Person) => boolean): void {
    const before = this.#known;
    this.#known = table;
    for (const member of membersOf(table.room)) {
      const { person } = member;
      if (isLooking(person)) {
        this.#called.delete(person);
        continue;
      }
      const alert = alertFor(before, table, member);
      if (!alert || (alert.kind === "turn" && this.#called.has(person))) continue;
      if (alert.kind === "turn") this.#called.add(person);
      tellPlayer(this.#env, person, (player) => player.alert(alert));
    }
  }
}
