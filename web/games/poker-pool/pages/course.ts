/** Runs the lessons at a table of the page's own. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import pool from "#shared/games/poker-pool/index.ts";
import { isAiming, type Move } from "#shared/games/poker-pool/moves.ts";
import type { Event, State } from "#shared/games/poker-pool/types.ts";
import { at } from "#shared/lists.ts";
import type { Answer } from "#shared/protocol/client.ts";
import { seeded } from "#shared/random/random.ts";
import { playerName } from "#web/identity.ts";
import { StagedTable } from "#web/screen/staged-table.ts";
import { tutorialDone } from "../preferences.ts";
import type { Pool } from "../types.ts";
import { LESSONS, stateOf } from "./lessons.ts";

export class Course {
  readonly table: StagedTable;
  /** One past the last lesson when the course is done. */
  readonly step = signal(0);
  readonly retrying = signal(false);

  readonly #random = seeded(1);
  #state: State = pool.setup(v.parse(pool.options, {}), 2, this.#random);
  #moves = 0;
  #passed = false;
  #played = false;

  constructor({ coach }: Pool["text"]["tutorial"]) {
    this.table = new StagedTable("poker-pool", pool, {}, [
      { name: playerName(), bot: null },
      { name: coach, bot: "hard" },
    ]);
    this.table.onMove = (move) => this.#play(0, v.parse(pool.move, move));
    this.open(0);
  }

  open(step: number): void {
    this.retrying.value = step === this.step.value && this.#played;
    this.step.value = step;
    this.#state = stateOf(
      pool.setup(v.parse(pool.options, {}), 2, this.#random),
      at(LESSONS, step),
    );
    this.#passed = false;
    this.#played = false;
    this.#moves += 2;
    this.#show([]);
  }

  /** Whether the screen has caught up with the table, and the lesson has something to do next. */
  awaits(shownMoves: number): boolean {
    return this.#played && shownMoves === this.#moves;
  }

  goOn(): void {
    const state = this.#state;
    const step = this.step.peek();
    if (state.stand && !state.ending && at(LESSONS, step).goal === "ended")
      this.#play(1, pool.bots.hard(pool.view(state, 1), this.#random));
    else if (!state.ending && !isAiming(state)) return;
    else if (!this.#passed) this.open(step);
    else if (step + 1 < LESSONS.length) this.open(step + 1);
    else {
      this.#played = false;
      this.step.value = LESSONS.length;
      tutorialDone.value = true;
    }
  }

  #play(seat: number, move: Move): Answer {
    const result = pool.play(this.#state, seat, move, this.#random);
    if (!result.ok) return result;
    this.#state = result.state;
    this.#played = true;
    this.#passed ||= result.events.some(({ type }) => type === LESSONS[this.step.peek()]?.goal);
    this.#moves++;
    this.#show(result.events, seat);
    return { ok: true };
  }

  #show(events: Event[], by?: number): void {
    const state = this.#state;
    // Once a lesson's shot is resolved, the player waits for the next position.
    const waiting = this.#played && isAiming(state);
    this.table.show({
      seat: 0,
      phase: "playing",
      waitingOn: waiting ? [] : pool.waitingOn(state),
      turn: this.#moves,
      moves: this.#moves,
      view: pool.view(state, 0),
      events,
      by,
    });
  }
}
