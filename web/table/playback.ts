/** Paces the table's states for a scene. */
import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Seat } from "#shared/games/game.ts";
import type { GameTypes } from "./game.ts";
import { actingView, type Moment } from "./play.ts";

export interface TableScene<Types extends GameTypes = GameTypes> {
  /** Draws a moment at once. An animation under way is cut short, and its promise settles. */
  show(moment: Moment<Types>): void;
  /**
   * Moves from one moment to the next by the latter's events, and ends as `show(to)` would.
   * `from` is null for the opening deal. `timeScale` is for `stage.motion.run`.
   */
  animate(from: Moment<Types> | null, to: Moment<Types>, timeScale: number): Promise<void>;
  destroy(): void;
}

export interface Pacing<Types extends GameTypes> {
  timeScale(): number;
  isBot(seat: Seat): boolean;
  /** For how many milliseconds a bot that is due in this moment is seen to consider its move. */
  consideration(moment: Moment<Types>): number;
  /** A hidden tab draws no frames, so an animation there would never end. */
  hidden(): boolean;
  /** Hears of every moment once and in order, whether it was animated or skipped. */
  passed(moment: Moment<Types>): void;
}

/**
 * Bots' moves arrive in runs and are meant to queue. People's moves arrive as they are made, so
 * the number of those that are waiting says how far behind the scene is.
 */
const HURRY_AT = 3;
const SKIP_AT = 12;
const LONGEST_QUEUE = 60;
const HURRIED = 0.5;

export class Playback<Types extends GameTypes = GameTypes> {
  readonly shown: Signal<Moment<Types>>;
  readonly latest: Signal<Moment<Types>>;
  readonly thinking = signal<Seat | null>(null);
  /** The moment that the scene is animating its way to. */
  readonly arriving = signal<Moment<Types> | null>(null);
  /** Whether the screen is still showing how it came to the present, and so offers no move. */
  readonly lagging = computed(
    (): boolean => this.shown.value !== this.latest.value && actingView(this) === null,
  );

  readonly #pacing: Pacing<Types>;
  #scene: TableScene<Types> | null = null;
  /** What the scene last drew in full. */
  #drawn: Moment<Types> | null = null;
  /** The first is the one under way. */
  #queue: Moment<Types>[];
  /** Identifies the loop that is draining the queue. A loop that was cut short finds it changed. */
  #run: object | null = null;
  #hurried = false;
  #endConsideration = (): void => {};

  constructor(first: Moment<Types>, pacing: Pacing<Types>) {
    this.shown = signal(first);
    this.latest = signal(first);
    this.#queue = [first];
    this.#pacing = pacing;
  }

  /** Moments that came before the scene was ready are played now. */
  start(scene: TableScene<Types>): void {
    this.#scene = scene;
    if (this.#pacing.hidden()) this.catchUp();
    else void this.#drain(scene);
  }

  stop(): void {
    this.#scene = null;
    this.#run = null;
  }

  push(moment: Moment<Types>): void {
    const before = this.latest.peek();
    const mine = moment.by === before.seat && this.#byPerson(moment);
    const unbroken = moment.moves === before.moves || follows(before, moment);
    // Whoever has moved already is no longer watching what led up to it.
    if (mine && unbroken) this.catchUp();
    this.#queue.push(moment);
    this.latest.value = moment;
    if (!unbroken || this.#pacing.hidden()) this.catchUp();
    else if (this.#scene && !this.#run) void this.#drain(this.#scene);
  }

  /** Begins again from this moment. None before it is drawn, even by a scene that is not yet ready. */
  startOver(moment: Moment<Types>): void {
    batch(() => {
      this.#pass(this.#queue.length);
      this.#queue = [moment];
      this.shown.value = moment;
      this.latest.value = moment;
    });
    this.#drawn = null;
    this.catchUp();
  }

  /** Shows every move that is waiting, but quickly and with no bot seen to consider. */
  hurry(): void {
    if (!this.lagging.peek()) return;
    this.#hurried = true;
    this.#endConsideration();
  }

  /** Cuts short whatever is under way, and shows the newest moment. */
  catchUp(): void {
    const newest = this.#queue.at(-1);
    if (!this.#scene || !newest) return;
    this.#run = null;
    this.#scene.show(newest);
    this.#pass(this.#queue.length);
  }

  async #drain(scene: TableScene<Types>): Promise<void> {
    const run = {};
    this.#run = run;
    for (let to = this.#queue[0]; to; to = this.#queue[0]) {
      const from = this.#drawn;
      const behind = this.#queue.filter((moment) => this.#byPerson(moment)).length;
      if (behind >= SKIP_AT || this.#queue.length > LONGEST_QUEUE) return this.catchUp();

      if (from ? follows(from, to) : to.moves === 0) {
        const pause = from && behind === 0 && !this.#hurried ? this.#consideration(from) : 0;
        if (pause > 0) {
          this.thinking.value = to.by ?? null;
          await new Promise<void>((resolve) => {
            this.#endConsideration = resolve;
            setTimeout(resolve, pause);
          });
          if (this.#run !== run) return;
          this.thinking.value = null;
        }
        const hurried = this.#hurried || (from && behind >= HURRY_AT);
        const timeScale = this.#pacing.timeScale() * (hurried ? HURRIED : 1);
        this.arriving.value = to;
        await scene.animate(from, to, timeScale).catch((error: unknown) => {
          // A fault in an animation must not leave the table stuck behind it.
          console.error(error);
          if (this.#run === run) scene.show(to);
        });
        if (this.#run !== run) return;
      } else scene.show(to);
      this.#pass(1);
    }
    this.#run = null;
  }

  /** Seats that are due together wait for nobody. */
  #consideration(from: Moment<Types>): number {
    return from.waitingOn.length === 1 ? this.#pacing.consideration(from) : 0;
  }

  #byPerson({ by }: Moment<Types>): boolean {
    return by !== undefined && !this.#pacing.isBot(by);
  }

  #pass(count: number): void {
    batch(() => {
      this.thinking.value = null;
      this.arriving.value = null;
      for (const moment of this.#queue.splice(0, count)) {
        this.#drawn = moment;
        this.shown.value = moment;
        this.#pacing.passed(moment);
      }
      this.#hurried &&= this.#queue.length > 0;
    });
  }
}

/** Whether `to` reports the very next move. A resume may be one move on, but names no mover. */
const follows = (from: Moment, to: Moment): boolean =>
  to.moves === from.moves + 1 && to.by !== undefined;
