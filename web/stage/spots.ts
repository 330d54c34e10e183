/**
 * The places on the stage that answer to touch, mouse and keyboard. Each is a clear button over the
 * canvas, so focus, its ring and screen readers work as they do everywhere else.
 */
import { signal } from "@preact/signals";
import { best } from "#shared/lists.ts";
import { LONG_PRESS_MS } from "#web/ui/gesture.ts";
import { centreOf, type Point, type Rect } from "./geometry.ts";
import type { Stage } from "./stage.ts";
import { Tooltip } from "./tooltip.ts";

export interface Spot {
  /** Its identity from one `set` to the next. */
  name: string;
  box: Rect;
  /** What a screen reader calls it. */
  label: string;
  /** Whether pressing it makes a move. One that is not lit is still pressed, and can say why not. */
  lit: boolean;
  /** Shown on hover, on keyboard focus and on a long press, which otherwise shows the label. */
  tip?: string | null;
  /** Whether it only repeats what another spot says, so that keys and screen readers pass it by. */
  echo?: boolean;
  /** The one that is called is the one that the spot had when the finger went down. */
  press?(): void;
}

/** A spot that only explains what lies under it. Having no `press`, it shows its tip on a touch. */
export const sign = (name: string, box: Rect, tip: string): Spot => ({
  name,
  box,
  label: tip,
  tip,
  lit: false,
});

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class Spots {
  /** The name of the spot under the mouse, a finger or the keyboard's focus. */
  readonly pointed = signal<string | null>(null);

  readonly #layer = document.createElement("div");
  readonly #tooltip: Tooltip;
  readonly #buttons = new Map<string, HTMLButtonElement>();
  #spots: readonly Spot[] = [];
  /** As it was when a pointer last went down on it. */
  #pressed: Spot | undefined;
  /** The name of the sign that was touched, whose tip stays up until the next touch. */
  #asked: string | null = null;
  /** A mouse is `still` until it moves, since a card that arrives under it was not asked about. */
  #pointer: "free" | "still" | "down" | "held" = "free";
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(stage: Stage) {
    this.#layer.className = "stage-spots";
    stage.element.append(this.#layer);
    this.#tooltip = new Tooltip(stage.element);
    const dismiss = (): void => this.dismissTip();
    addEventListener("pointerdown", dismiss);
    stage.onDestroy(() => {
      removeEventListener("pointerdown", dismiss);
      clearTimeout(this.#timer);
    });
  }

  /** Takes down the tip of a sign that was touched. */
  dismissTip(): void {
    this.#asked = null;
    this.#showTip();
  }

  /** Replaces the spots. Where two overlap, the later one is on top. */
  set(spots: readonly Spot[]): void {
    this.#spots = spots;
    for (const [name, button] of this.#buttons) {
      if (this.#find(name)) continue;
      this.#buttons.delete(name);
      button.remove();
      this.#leave(name);
    }
    // The whole table is one stop for Tab; the arrows move within it.
    const entry = this.#focused() ?? this.#first();
    spots.forEach((spot, order) => {
      const button = this.#buttons.get(spot.name) ?? this.#add(spot.name);
      const { x, y, width, height } = spot.box;
      button.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px;z-index:${order}`;
      button.ariaLabel = spot.label;
      button.ariaDescription = spot.tip && spot.tip !== spot.label ? spot.tip : null;
      button.ariaHidden = spot.echo ? "true" : null;
      button.ariaDisabled = String(!spot.lit);
      button.classList.toggle("stage-sign", !spot.press && !spot.echo);
      button.tabIndex = spot === entry ? 0 : -1;
    });
    this.#showTip();
  }

  /** Moves the focus for an arrow key, and says whether the key was one. */
  steer(key: string): boolean {
    const heading = ARROWS[key];
    if (!heading) return false;
    const from = this.#focused();
    const next = from ? nearest(from, heading, this.#stops()) : this.#first();
    if (!next) return true;
    this.#buttons.get(next.name)?.focus();
    this.#point(next.name);
    return true;
  }

  #stops(): Spot[] {
    return this.#spots.filter(({ echo }) => !echo);
  }

  #first(): Spot | undefined {
    return this.#spots.find(({ lit }) => lit) ?? this.#stops()[0];
  }

  #find(name: string | null): Spot | undefined {
    return this.#spots.find((spot) => spot.name === name);
  }

  #focused(): Spot | undefined {
    return this.#spots.find(({ name }) => this.#buttons.get(name) === document.activeElement);
  }

  #add(name: string): HTMLButtonElement {
    const button = document.createElement("button");
    button.type = "button";
    button.className = "stage-spot";
    button.dataset.spot = name;
    button.onpointerenter = ({ pointerType }) => {
      clearTimeout(this.#timer);
      this.#pointer = pointerType === "touch" ? "down" : "still";
      this.#point(name);
    };
    button.onpointermove = () => {
      if (this.#pointer !== "still") return;
      this.#pointer = "free";
      this.#showTip();
    };
    button.onpointerdown = ({ pointerType }) => {
      this.#pressed = this.#find(name);
      this.#pointer = "down";
      if (pointerType !== "mouse") this.#timer = setTimeout(() => this.#hold(), LONG_PRESS_MS);
    };
    button.onpointerup = () => clearTimeout(this.#timer);
    button.onpointerleave = () => this.#leave(name);
    button.onblur = () => this.#leave(name);
    button.onfocus = () => {
      if (!button.matches(":focus-visible")) return;
      this.#pointer = "free";
      this.#point(name);
    };
    // A click leaves the focus where it was, so a later key shows no stray ring.
    button.onmousedown = (event) => event.preventDefault();
    button.oncontextmenu = (event) => event.preventDefault();
    button.onclick = ({ detail }) => {
      // A key's click has no detail.
      const spot = detail > 0 && this.#pressed?.name === name ? this.#pressed : this.#find(name);
      this.#pressed = undefined;
      // A long press only asks about a card, and must not play it.
      if (this.#pointer === "held") this.#pointer = "free";
      else if (spot?.press) spot.press();
      else this.#ask(name);
    };
    this.#buttons.set(name, button);
    this.#layer.append(button);
    return button;
  }

  #ask(name: string): void {
    this.#asked = name;
    this.#showTip();
  }

  #hold(): void {
    this.#pointer = "held";
    this.#showTip();
  }

  #point(name: string | null): void {
    this.#asked = null;
    this.pointed.value = name;
    this.#showTip();
  }

  #leave(name: string): void {
    if (this.pointed.peek() === name) this.#point(null);
  }

  #showTip(): void {
    const spot = this.#find(this.pointed.peek());
    const held = this.#pointer === "held";
    const tip = spot?.tip || (held && spot?.label);
    const asked = this.#find(this.#asked);
    if (asked?.tip) this.#tell(asked, asked.tip, false);
    else if (spot && tip && (held || this.#pointer === "free")) this.#tell(spot, tip, !held);
    else this.#tooltip.hide();
  }

  #tell({ name }: Spot, tip: string, patient: boolean): void {
    const button = this.#buttons.get(name);
    if (button) this.#tooltip.show(tip, button, patient);
  }
}

/** The spot that lies most directly that way, if any does. */
function nearest(from: Spot, heading: Point, spots: readonly Spot[]): Spot | null {
  const origin = centreOf(from.box);
  const ahead = spots
    .map((spot) => {
      const { x, y } = centreOf(spot.box);
      const [across, down] = [x - origin.x, y - origin.y];
      const along = across * heading.x + down * heading.y;
      return { spot, along, aside: Math.abs(across * heading.y - down * heading.x) };
    })
    .filter(({ along }) => along > 1);
  return ahead.length > 0 ? best(ahead, ({ along, aside }) => -along - 3 * aside).spot : null;
}
