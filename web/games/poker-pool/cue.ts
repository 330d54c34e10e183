/** The shot that the viewer is lining up. The scene and the panels share it. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { cueOf, listedShots, vectorOf } from "#shared/games/poker-pool/aims.ts";
import { feelOf } from "#shared/games/poker-pool/feel.ts";
import { isAiming, LEAST_POWER, type Shot } from "#shared/games/poker-pool/moves.ts";
import { rounded } from "#shared/games/poker-pool/physics/solver.ts";
import { limitSpin, NO_SPIN, type Spin } from "#shared/games/poker-pool/physics/spin.ts";
import {
  HEAD_STRING,
  LENGTH,
  lengthOf,
  type Point,
  WIDTH,
} from "#shared/games/poker-pool/physics/table.ts";
import { mayPlace } from "#shared/games/poker-pool/spots.ts";
import type { View } from "#shared/games/poker-pool/types.ts";
import { at } from "#shared/lists.ts";
import { clamp } from "#shared/numbers.ts";
import { actingView, type Play, perPlay } from "#web/table/play.ts";
import type { Sitting } from "./layout.ts";
import type { PokerPool } from "./types.ts";

export const FINE_TURN = (0.15 * Math.PI) / 180;
const SPIN_STEP = 0.25;
export const SPIN_KEYS: Record<string, Spin> = { i: [0, 1], k: [0, -1], j: [-1, 0], l: [1, 0] };

export interface Stroke {
  from: Point;
  vector: Point;
  spin?: Spin;
}

export class Cue {
  readonly heading = signal(0);
  readonly power = signal(0.5);
  readonly spin = signal(NO_SPIN);
  /** Whether the viewer is moving a ball in hand, and not yet aiming. */
  readonly placing = signal(false);
  /** The shot that has been sent. The scene rolls it without waiting for the table. */
  readonly struck = signal<Stroke | null>(null);
  /** Whether the balls have stopped, and the hands are being shown down. */
  readonly showingDown = signal(false);
  readonly overlays = signal(false);
  /** The view to shoot from, while the viewer may shoot. */
  readonly view: ReadonlySignal<View | null>;
  readonly from: ReadonlySignal<Point>;

  readonly #play: Play<PokerPool>;
  readonly #placed = signal<Point | null>(null);
  #suggestion = -1;

  constructor(play: Play<PokerPool>) {
    this.#play = play;
    this.view = computed(() => {
      const view = actingView(play);
      return view && isAiming(view) && !this.struck.value ? view : null;
    });
    this.from = computed(() => this.#placed.value ?? cueOf(play.shown.value.view));
    this.reset();
  }

  /** Gets ready for the balls as they now lie. */
  reset(): void {
    const { view } = this.#play.shown.peek();
    batch(() => {
      this.struck.value = null;
      this.#placed.value = null;
      this.#suggestion = -1;
      this.spin.value = NO_SPIN;
      this.placing.value = view.inHand !== null;
      this.power.value = view.phase === "break" ? 1 : 0.5;
      if (view.phase === "break") this.heading.value = 0;
    });
  }

  turn(radians: number): void {
    this.heading.value += radians;
  }

  setPower(power: number): void {
    this.power.value = clamp(power, LEAST_POWER * 2, 1);
  }

  /** Moves the cue's tip across the ball by one step: right for side, and up for follow. */
  nudgeSpin([side, top]: Spin): void {
    const [wasSide, wasTop] = this.spin.peek();
    this.spin.value = limitSpin([wasSide + side * SPIN_STEP, wasTop + top * SPIN_STEP]);
  }

  clearSpin(): void {
    this.spin.value = NO_SPIN;
  }

  /** A shot with the spin that has been chosen, if any has. */
  withSpin<Plain extends object>(shot: Plain): Plain & { spin?: Spin } {
    const spin = this.spin.value;
    return spin.some(Boolean) ? { ...shot, spin } : shot;
  }

  /** The ball follows as far as it can, and waits at the last free spot. */
  place([x, y]: Point): void {
    const view = this.view.peek();
    if (!view?.inHand) return;
    const radius = feelOf(view).ballSize / 2;
    const furthest = view.inHand === "anywhere" ? LENGTH - radius : HEAD_STRING;
    const spot: Point = [
      rounded(clamp(x, radius, furthest)),
      rounded(clamp(y, radius, WIDTH - radius)),
    ];
    if (mayPlace(spot, view)) this.#placed.value = spot;
  }

  /** Lines up each open pot in turn, for a player with no pointer. */
  suggest(): void {
    const view = this.view.peek();
    if (!view) return;
    const shots = listedShots(view);
    this.lineUp(at(shots, ++this.#suggestion % shots.length));
  }

  lineUp({ vector, from, spin = NO_SPIN }: Shot): void {
    batch(() => {
      if (from) this.#placed.value = from;
      this.placing.value = false;
      this.heading.value = Math.atan2(vector[1], vector[0]);
      this.spin.value = spin;
      this.setPower(lengthOf(...vector));
    });
  }

  async shoot(): Promise<void> {
    const view = this.view.peek();
    if (!view) return;
    const from = this.from.peek();
    const stroke = this.withSpin({ vector: vectorOf(this.heading.peek(), this.power.peek()) });
    this.struck.value = { ...stroke, from };
    const accepted = await this.#play.move({
      type: "shoot",
      ...stroke,
      ...(view.inHand && { from }),
    });
    if (!accepted) this.struck.value = null;
  }
}

export function sittingOf({ shown, playable }: Play<PokerPool>): Sitting {
  const { view, seat } = shown.value;
  return { alone: Boolean(view.solo), watching: seat === null || !playable };
}

export const cueFor = perPlay((play: Play<PokerPool>) => new Cue(play));
