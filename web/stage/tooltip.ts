import { clamp } from "#shared/numbers.ts";
import { centreOf, type Rect } from "./geometry.ts";
import type { Stage } from "./stage.ts";

const MARGIN = 8;

/** A few words above something on the stage, or below it where there is no room. */
export class Tooltip {
  readonly #stage: Stage;
  readonly #element = document.createElement("div");

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#element.className = "stage-tip";
    this.#element.role = "tooltip";
    this.hide();
    stage.element.append(this.#element);
  }

  /** A patient one waits a moment, so that it does not flash up for a pointer that is passing. */
  show(words: string, subject: Rect, patient = false): void {
    const element = this.#element;
    element.textContent = words;
    element.dataset.patient = String(patient);
    element.hidden = false;
    const { offsetWidth: width, offsetHeight: height } = element;
    const room = this.#stage.viewport.peek();
    const widest = room.width - width - MARGIN;
    const below = Math.min(subject.y + subject.height + MARGIN, room.height - height);
    const above = subject.y - height - MARGIN;
    element.style.left = `${clamp(centreOf(subject).x - width / 2, MARGIN, widest)}px`;
    element.style.top = `${above >= 0 ? above : Math.max(0, below)}px`;
  }

  hide(): void {
    this.#element.hidden = true;
  }
}
