import { speedScale } from "#web/device/settings.ts";
import { DEPTH, Drawing } from "../drawing.ts";
import { around, between, centreOf, mix, type Rect } from "../geometry.ts";
import { EASE, type Script } from "../motion.ts";
import type { Art } from "../pen.ts";
import type { Stage } from "../stage.ts";
import { glowArt, SHADE, SHADOW } from "./trim.ts";

export interface Flight {
  ms?: number;
  /** How long it stays out of sight before it leaves. */
  delay?: number;
  /** The side that is up as it leaves, if it turns over on the way. */
  leaving?: Art | null;
  /** How high it rises on the way: 0 slides, 1 is a full lift. */
  rise?: number;
  /** How far it swings to its left, in card widths, so that two cards can pass each other. */
  swing?: number;
  /** Its turn as it leaves, in radians. */
  turn?: number;
  /** Whether it keeps its place among the cards at rest, instead of passing over them. */
  low?: boolean;
}

/** A flight's share before it leaves. */
const WAITING = -1;

/**
 * A card of any kind. It is told where it rests and what it shows, and then may act out how it
 * came there. As a flight ends wherever the card rests by then, a resize never strands it.
 */
export class CardSprite {
  /** Where it rests. */
  box: Rect = { x: 0, y: 0, width: 1, height: 1 };
  art: Art | null = null;

  readonly #stage: Stage;
  readonly #pieces: readonly [shadow: Drawing, glow: Drawing, side: Drawing, shade: Drawing];
  #order = 0;
  #turn = 0;
  #glow: Art | null = null;
  #dimmed = false;
  #lifted = false;
  #lift = 0;
  #flight: (Flight & { from: Rect | null; share: number }) | null = null;

  constructor(stage: Stage, name: string) {
    this.#stage = stage;
    const piece = (label: string): Drawing => new Drawing(stage, label, DEPTH.cards);
    this.#pieces = [piece(""), piece(`${name} glow`), piece(name), piece(`${name} shade`)];
  }

  /** Lays it down showing `art`, or with null takes it away. A higher `order` lies on top. */
  show(art: Art | null, box: Rect = this.box, { turn = 0, order = 0 } = {}): this {
    this.art = art;
    this.box = box;
    this.#turn = turn;
    this.#order = order;
    return this.#draw();
  }

  glow(colour: string | null): this {
    const art = colour === null ? null : glowArt(colour);
    if (art?.key === this.#glow?.key) return this;
    this.#glow = art;
    return this.#draw();
  }

  dim(dimmed: boolean): this {
    if (dimmed === this.#dimmed) return this;
    this.#dimmed = dimmed;
    return this.#draw();
  }

  /** Raises it off the cloth, most of the way in the very next frame. */
  lift(lifted: boolean): this {
    if (lifted === this.#lifted) return this;
    this.#lifted = lifted;
    const from = lifted ? Math.max(this.#lift, 0.6) : this.#lift;
    void this.#stage.motion.aside(speedScale.peek()).tween(110, (share) => {
      if (lifted !== this.#lifted) return;
      this.#lift = mix(from, Number(lifted), share);
      this.#draw();
    });
    return this;
  }

  /** Flies to where it rests. */
  travel(script: Script, from: Rect, flight: Flight = {}): Promise<void> {
    return this.#fly(script, from, flight);
  }

  /** Slides to where it rests, still under the cards that lie on it. */
  slide(script: Script, from: Rect, ms: number): Promise<void> {
    return this.#fly(script, from, { ms, low: true });
  }

  /** Turns over where it rests, from the side that was up. */
  flip(script: Script, leaving: Art | null, ms = 260): Promise<void> {
    return this.#fly(script, null, { ms, leaving, rise: 1 });
  }

  /** Hops where it rests. */
  pulse(script: Script, ms = 260): Promise<void> {
    return this.#fly(script, null, { ms, rise: 1 });
  }

  destroy(): void {
    this.art = null;
    for (const piece of this.#pieces) piece.destroy();
  }

  #fly(script: Script, from: Rect | null, plan: Flight): Promise<void> {
    const { ms = 300, delay = 0 } = plan;
    const ease = plan.leaving || !from ? EASE.inOut : EASE.out;
    const flight = { ...plan, from, share: 0 };
    this.#flight = flight;
    const step = (time: number): void => {
      const flown = time === 1 ? 1 : (time * (delay + ms) - delay) / ms;
      const share = flown < 0 ? WAITING : ease(flown);
      if (this.#flight !== flight || (share === WAITING && flight.share === WAITING)) return;
      flight.share = share;
      if (time === 1) this.#flight = null;
      this.#draw();
    };
    return script.tween(delay + ms, step, EASE.linear);
  }

  #draw(): this {
    const [shadow, glow, side, shade] = this.#pieces;
    if (!side.active) return this;
    const flight = this.#flight;
    const { share = 1, rise = 0, swing = 0, leaving = null } = flight ?? {};
    const from = flight?.from ?? this.box;
    const path = between(from, this.box, share);
    const arc = EASE.pulse(share);
    const height = Math.max(this.#lift * 0.45, rise * arc);
    const heading = Math.atan2(this.box.y - from.y, this.box.x - from.x);
    const centre = centreOf(path);
    centre.x += Math.sin(heading) * swing * arc * path.width;
    centre.y -= Math.cos(heading) * swing * arc * path.width + height * path.width * 0.08;
    const squeeze = leaving ? Math.abs(Math.cos(Math.PI * share)) : 1;
    const box = around(centre, { width: path.width * squeeze, height: path.height });
    const turn = mix(flight?.turn ?? this.#turn, this.#turn, share);
    const pose = { box, turn, scale: 1 + height * 0.14 };

    const art = share === WAITING ? null : leaving && share < 0.5 ? leaving : this.art;
    const depth = (flight && !flight.low ? DEPTH.flying : DEPTH.cards) + this.#order;
    this.#pieces.forEach((piece, layer) => {
      if (piece.depth !== depth + layer / 10) piece.setDepth(depth + layer / 10);
    });
    const below = { ...box, y: box.y + height * path.width * 0.1 };
    shadow.show(art && SHADOW, this.box).pose({ ...pose, box: below, alpha: 1 - height * 0.65 });
    glow.show(art && !flight ? this.#glow : null, this.box).pose(pose);
    side.show(art, this.box).pose(pose);
    shade.show(art && this.#dimmed ? SHADE : null, this.box).pose(pose);
    return this;
  }
}
