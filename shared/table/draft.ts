/** Changes that are stored together, and the frames that go out once they are. */

import { isSame } from "#shared/same.ts";
import type { Audience, Letter, Receipt } from "./audience.ts";
import { endFaulted, GameFault } from "./fault.ts";
import { fileGame, fileSeason, recredit } from "./filing.ts";
import { rowsFor, spend } from "./spending.ts";
import { type Change, type Context, chain, changesAnything, type Effect } from "./step.ts";
import type { Store } from "./store.ts";
import type { Room, Table } from "./table.ts";

const holders = ({ seats }: Room): unknown[] =>
  seats.map((each) => each && ("person" in each ? each.person : each.bot));

/** Whether the `state` frames would differ, apart from what the `table` frame says. */
const showsInState = (before: Table, { table, effects }: Change): boolean =>
  effects.some(({ type }) => type === "move") ||
  !isSame(table.match, before.match) ||
  table.room.break?.begun !== before.room.break?.begun ||
  !isSame(table.room.options, before.room.options) ||
  !isSame(holders(table.room), holders(before.room));

export class Draft {
  table: Table;
  /** Whether there is anything to store. */
  changed = false;
  readonly effects: Effect[] = [];
  readonly letters: Letter[] = [];
  readonly #first: Table;
  readonly #audience: Audience;

  constructor(table: Table, audience: Audience) {
    this.table = table;
    this.#first = table;
    this.#audience = audience;
  }

  /** Builds the change's frames at once. A game that cannot show it ends with it. */
  add(change: Change, context: Context, receipt?: Receipt): void {
    try {
      this.#show(change, context, receipt);
    } catch (fault) {
      if (!(fault instanceof GameFault)) throw fault;
      context.report(fault);
      this.#show(
        chain(change, (table) => endFaulted(table, context)),
        context,
        receipt,
      );
    }
  }

  /** How many rows writing it would take. */
  get rows(): number {
    return this.changed ? rowsFor(this.#first, this.table, this.effects) : 0;
  }

  /** Counts these rows against an address, in the same write. */
  charge(address: string, rows: number, now: number): void {
    if (rows === 0) return;
    this.table = spend(this.table, address, rows, now);
    this.changed = true;
  }

  /** All or nothing. A draft holds no move that comes after its `retract` or its `file`. */
  write(store: Store, { game, findGame }: Context): void {
    const { table, effects } = this;
    const entries = effects.filter((effect) => effect.type === "move").map(({ entry }) => entry);
    // A save is whole by itself, and a transaction round it would add a tenth to a move's work.
    if (entries.length === effects.length) return store.save(table, entries);
    store.transaction(() => {
      store.save(table, entries);
      for (const effect of effects) {
        if (effect.type === "retract") store.retract();
        if (effect.type === "file") fileGame(store, effect.room, effect.result, game);
        if (effect.type === "recredit") recredit(store, effect, findGame);
        if (effect.type === "season") fileSeason(store, effect.room, effect.closedAt);
      }
    });
  }

  #show(change: Change, context: Context, receipt?: Receipt): void {
    const before = this.table;
    const changed = changesAnything(before, change);
    const seq = before.seq + Number(changed && showsInState(before, change));
    const table = changed ? { ...change.table, seq, usedAt: context.now } : before;
    this.letters.push(...this.#audience.lettersFor(before, { ...change, table }, context, receipt));
    this.effects.push(...change.effects);
    this.changed ||= changed;
    this.table = table;
  }
}
