/** Keeps one person's hand from the next, where several play on one device. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Seat } from "#shared/games/game.ts";
import { isDue, type Moment } from "#web/table/play.ts";
import type { Playback } from "#web/table/playback.ts";

export class HandOver {
  /** The seat that the device must pass to. The table is covered while there is one. */
  readonly to: ReadonlySignal<Seat | null>;

  readonly #playback: Playback;
  /** Moments for another seat. Neither the scene nor a panel hears of them until it is ready. */
  readonly #held = signal<readonly Moment[]>([]);
  /** After a reload, nobody knows who is holding the device. */
  readonly #opening = signal(true);
  /** Whether seats have been due together, as over a scoresheet, so that all may be looking. */
  #gathered: boolean;

  constructor(playback: Playback) {
    this.#playback = playback;
    this.#gathered = playback.latest.peek().waitingOn.length > 1;
    this.to = computed(() => {
      const { shown, latest } = playback;
      const next = this.#held.value.at(-1);
      if (this.#opening.value) return (next ?? latest.value).seat;
      if (!next || shown.value !== latest.value) return null;
      // While bots play first, it is not yet known who will need the device.
      return isDue(next) || next.seat !== latest.value.seat ? next.seat : null;
    });
  }

  /** Whether the table has passed to a seat that the screen does not show yet. */
  get waiting(): boolean {
    return this.#held.peek().length > 0 || this.to.peek() !== null;
  }

  push(moment: Moment): void {
    const held = this.#held.peek();
    const before = held.at(-1) ?? this.#playback.latest.peek();
    // The move that ends a shared wait deals new hands, which the holder must ask for too.
    const deals = this.#gathered && before.waitingOn.length === 1 && moment.by !== undefined;
    this.#gathered = moment.waitingOn.length > 1 || (this.#gathered && !deals);
    const secret = held.length > 0 || deals || moment.seat !== before.seat;
    if (secret && moment.phase === "playing") this.#held.value = [...held, moment];
    else this.#release([moment]);
  }

  /** The person in seat `to` has the device. */
  accept(): void {
    const held = this.#held.peek();
    const next = held.at(-1);
    if (this.#opening.peek()) {
      // The table opened on a seat that was not the first to move, and nobody has seen it.
      if (next) this.#playback.startOver(next);
      this.#held.value = [];
      this.#opening.value = false;
    } else this.#release(held.slice(held.findLastIndex(({ seat }) => seat !== next?.seat) + 1));
  }

  #release(moments: readonly Moment[]): void {
    // Drawn before the cover lifts, so that the last hand is never seen again.
    for (const moment of moments) this.#playback.push(moment);
    if (this.#held.peek().length > 0) this.#held.value = [];
  }
}
