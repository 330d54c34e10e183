/** Runs practice, or one challenge, at a table of the page's own. */
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import {
  type Challenge,
  starsOf,
  startChallenge,
} from "#shared/games/poker-pool/challenges/index.ts";
import pool from "#shared/games/poker-pool/index.ts";
import { type Practice, playPractice, startPractice } from "#shared/games/poker-pool/practice.ts";
import type { Event } from "#shared/games/poker-pool/types.ts";
import type { Answer } from "#shared/protocol/client.ts";
import { seeded } from "#shared/random/random.ts";
import { playerName } from "#web/identity.ts";
import { StagedTable } from "#web/screen/staged-table.ts";
import { stars } from "../../preferences.ts";

export class Solo {
  readonly table = new StagedTable("poker-pool", pool, {}, [
    { name: playerName(), bot: null },
    { name: "", bot: null },
  ]);
  readonly challenge: Challenge | undefined;
  readonly practice: Signal<Practice>;

  readonly #random = seeded(Date.now() % 2 ** 31);
  #moves = 0;

  constructor(challenge: Challenge | undefined) {
    this.challenge = challenge;
    this.practice = signal(this.#fresh());
    this.table.onMove = (move) => this.#play(move);
    this.set(this.practice.peek());
  }

  restart(): void {
    this.set(this.#fresh());
  }

  /** Shows another position at once: a gap in the count of moves is not animated. */
  set(practice: Practice): void {
    this.#moves++;
    this.#show(practice, []);
  }

  #fresh(): Practice {
    if (!this.challenge) return startPractice(this.#random);
    return { state: startChallenge(this.challenge.id, this.#random), past: [] };
  }

  #play(move: unknown): Answer {
    const played = playPractice(this.practice.peek(), v.parse(pool.move, move), this.#random);
    if (!played.ok) return played;
    const [id, won] = [this.challenge?.id, starsOf(played.practice.state)];
    if (id && won > (stars.peek()[id] ?? 0)) stars.value = { ...stars.peek(), [id]: won };
    this.#show(played.practice, played.events, 0);
    return { ok: true };
  }

  #show(practice: Practice, events: Event[], by?: number): void {
    const { state } = practice;
    this.practice.value = practice;
    this.#moves++;
    this.table.show({
      seat: 0,
      phase: "playing",
      waitingOn: pool.waitingOn(state),
      turn: this.#moves,
      moves: this.#moves,
      view: pool.view(state, 0),
      events,
      by,
    });
  }
}
