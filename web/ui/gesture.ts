/**
 * Tells a new gesture from the tail of the last. A gesture is a press and whatever follows from it
 * unmeant: its release, a key's repeats, and more presses in the same place with no pause between.
 * Times are those of the input events, so neither animation nor a busy page changes a verdict.
 */

/** A press this soon after the last release, in the same place, is part of the same gesture. */
const PAUSE_MS = 400;
/** The same, once the device has changed hands. Nobody passes it on and is answered any sooner. */
const PASSING_MS = 1200;
/** A finger that stays down for this long is asking what a thing is. */
export const LONG_PRESS_MS = 500;

/** A finger or a key going down. */
export interface Press {
  at: number;
  /** What it would act on. Two presses act on the same thing if every part is identical. */
  target: readonly unknown[];
}

export const isSameTarget = (a: Press["target"], b: Press["target"]): boolean =>
  a.every((part, index) => part === b[index]);

export class Gesture<First extends Press = Press> {
  readonly first: First;
  /** Whether its present press, up to the release, is kept from the page. */
  ignored = false;

  #spent = false;
  #last: number;
  #passingUntil = 0;

  constructor(first: First) {
    this.first = first;
    this.#last = first.at;
  }

  /** Whether something that happens now, in the same place, still belongs to it. */
  lastsAt(at: number): boolean {
    return at < Math.max(this.#last + PAUSE_MS, this.#passingUntil);
  }

  /** A second tap or a repeat counts only while it meets what the first met, with nothing done. */
  again({ at, target }: Press): void {
    this.#last = at;
    this.#spent ||= !isSameTarget(this.first.target, target);
    this.ignored = this.#spent;
  }

  release(at: number): void {
    this.#last = at;
  }

  /** Ends what it can do, and says whether it could still do anything. */
  spend(): boolean {
    const fresh = !this.#spent;
    this.#spent = true;
    return fresh;
  }

  changeHands(): void {
    this.#spent = true;
    this.#passingUntil = this.#last + PASSING_MS;
  }
}
