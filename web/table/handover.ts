/** Keeps one person's hand from the next, where several play on one device. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Seat } from "../../shared/games/game.ts";
import type { Moment } from "./play.ts";
import type { Playback } from "./playback.ts";

export class HandOver {
  /** The seat that the device must pass to. The table is covered while there is one. */
  readonly to: ReadonlySignal<Seat | null>;

  readonly #playback: Playback;
  /** Moments for another seat. Neither the scene nor a panel hears of them until it is ready. */
  readonly #held = signal<readonly Moment[]>([]);
  /** After a reload, nobody knows who is holding the device. */
  readonly #opening = signal(true);

  constructor(playback: Playback) {
    this.#playback = playback;
    this.to = computed(() => {
      const { shown, latest } = playback;
      if (this.#opening.value) return latest.value.seat;
      return shown.value === latest.value ? (this.#held.value[0]?.seat ?? null) : null;
    });
  }

  /** Whether the table has passed to a seat that the screen does not show yet. */
  get waiting(): boolean {
    return this.#held.peek().length > 0 || this.to.peek() !== null;
  }

  push(moment: Moment): void {
    const held = this.#held.peek();
    const passes = moment.phase === "playing" && moment.seat !== this.#playback.latest.peek().seat;
    if (held.length === 0 && !passes) this.#playback.push(moment);
    else this.#held.value = [...held, moment];
  }

  /** The person in seat `to` has the device. */
  accept(): void {
    if (this.#opening.peek()) {
      this.#opening.value = false;
      return;
    }
    const [first, ...later] = this.#held.peek();
    // Drawn before the cover lifts, so that the last hand is never seen again.
    if (first) this.#playback.push(first);
    this.#held.value = [];
    for (const moment of later) this.push(moment);
  }
}
