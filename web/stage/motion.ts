/** Tweens as promises, so that an animation reads as a list of steps and can be cut short. */
import type { ReadonlySignal } from "@preact/signals";
import { clamp } from "#shared/numbers.ts";
import { playSound, type Sound } from "#web/sound/sound.ts";

export const EASE = {
  linear: (share: number): number => share,
  out: (share: number): number => 1 - (1 - share) ** 3,
  inOut: (share: number): number => (1 - Math.cos(Math.PI * share)) / 2,
  /** Overshoots a little and settles. */
  spring: (share: number): number => 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2,
  /** Goes there and comes back. */
  pulse: (share: number): number => 4 * share * (1 - share),
};

/** However fast the table is set to play, a pause keeps this share of its length. */
const SHORTEST_PAUSE = 0.55;

type Ease = (share: number) => number;

/** The steps of one animation. Once it is cut short, no step that it awaits ever returns. */
export interface Script {
  /** Whether motion is off, so that every tween ends at once. */
  readonly instant: boolean;
  /** Calls `draw` with the eased share, now and on each frame. Its last call is always the end. */
  tween(ms: number, draw: (share: number) => void, ease?: Ease): Promise<void>;
  /** A beat between steps. It follows the speed setting, and reduced motion keeps it. */
  wait(ms: number): Promise<void>;
  /** Time to read something that is about to go, such as a finished trick. No setting removes it. */
  pause(ms: number): Promise<void>;
  sound(sound: Sound, volume?: number): void;
}

interface Tween {
  start: number;
  ms: number;
  ended?: boolean;
  draw(share: number): void;
  done(): void;
}

export class Motion {
  readonly #tweens = new Set<Tween>();
  readonly #requestFrame: () => void;
  readonly #reduced: ReadonlySignal<boolean>;
  #cutStory: (() => void) | null = null;

  constructor(requestFrame: () => void, reduced: ReadonlySignal<boolean>) {
    this.#reduced = reduced;
    this.#requestFrame = requestFrame;
  }

  get moving(): boolean {
    return this.#tweens.size > 0;
  }

  /** Plays the table's one main animation, in place of any other. Settles when it ends or is cut. */
  run(timeScale: number, story: (script: Script) => Promise<void>): Promise<void> {
    this.cut();
    const { script, cut } = this.#open(timeScale);
    return new Promise((resolve, reject) => {
      this.#cutStory = () => {
        cut();
        resolve();
      };
      story(script).then(resolve, reject);
    });
  }

  /** A script for a flourish that plays beside the main animation and is never cut. */
  aside(timeScale: number): Script {
    return this.#open(timeScale).script;
  }

  /** Ends the main animation's tweens at once, and drops the steps after them. */
  cut(): void {
    this.#cutStory?.();
    this.#cutStory = null;
  }

  advance(now: number): void {
    this.draw(now);
    this.settle();
  }

  draw(now: number): void {
    for (const tween of [...this.#tweens]) {
      if (tween.ended) continue;
      const share = clamp((now - tween.start) / tween.ms, 0, 1);
      tween.ended = share === 1;
      tween.draw(share);
    }
  }

  /** Goes on to the steps after the tweens that have been drawn to their end. */
  settle(): void {
    for (const tween of [...this.#tweens]) {
      if (!tween.ended) continue;
      this.#tweens.delete(tween);
      tween.done();
    }
  }

  #open(timeScale: number): { script: Script; cut(): void } {
    const own = new Set<Tween>();
    let live = true;
    const travelScale = this.#reduced.peek() ? 0 : timeScale;
    const step = (ms: number, draw: (share: number) => void = () => {}): Promise<void> =>
      new Promise((resolve) => {
        const tween: Tween = {
          start: performance.now(),
          ms,
          draw,
          done: () => {
            own.delete(tween);
            if (live) resolve();
          },
        };
        // A hidden tab gets no frames, so its tweens would never end.
        const atOnce = tween.ms === 0 || document.hidden || !live;
        tween.draw(atOnce ? 1 : 0);
        if (atOnce) return tween.done();
        own.add(tween);
        this.#tweens.add(tween);
        this.#requestFrame();
      });
    const script: Script = {
      instant: travelScale === 0,
      tween: (ms, draw, ease = EASE.out) => step(ms * travelScale, (share) => draw(ease(share))),
      wait: (ms) => step(ms * timeScale),
      pause: (ms) => step(ms * Math.max(timeScale, SHORTEST_PAUSE)),
      sound: (sound, volume) => {
        if (live) playSound(sound, volume);
      },
    };
    const cut = (): void => {
      live = false;
      for (const tween of own) {
        this.#tweens.delete(tween);
        if (!tween.ended) tween.draw(1);
      }
      own.clear();
    };
    return { script, cut };
  }
}
