import { clamp } from "#shared/numbers.ts";

const MARGIN = 8;

/**
 * A few words above something on the stage, or below it where there is no room. It is a popover,
 * since a game's panels lie over all else that the stage holds.
 */
export class Tooltip {
  readonly #stage: HTMLElement;
  readonly #element = document.createElement("div");

  constructor(stage: HTMLElement) {
    this.#stage = stage;
    this.#element.className = "stage-tip";
    this.#element.role = "tooltip";
    this.#element.popover = "manual";
    stage.append(this.#element);
  }

  get #isOpen(): boolean {
    return this.#element.matches(":popover-open");
  }

  /** A patient one waits a moment, so that it does not flash up for a pointer that is passing. */
  show(words: string, subject: HTMLElement, patient = false): void {
    const element = this.#element;
    element.textContent = words;
    element.dataset.patient = String(patient);
    if (!this.#isOpen) element.showPopover();
    const { offsetWidth: width, offsetHeight: height } = element;
    const { left, right, top, bottom } = subject.getBoundingClientRect();
    const below = Math.min(bottom + MARGIN, innerHeight - height);
    const above = top - height - MARGIN;
    element.style.left = `${clamp((left + right - width) / 2, MARGIN, innerWidth - width - MARGIN)}px`;
    const fitsAbove = above >= this.#stage.getBoundingClientRect().top;
    element.style.top = `${fitsAbove ? above : Math.max(0, below)}px`;
  }

  hide(): void {
    if (this.#isOpen) this.#element.hidePopover();
  }
}
