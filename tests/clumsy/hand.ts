/** A finger or a mouse, and a keyboard, through Chromium's own input. */
import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "playwright-core";
import type { Point } from "./witness.ts";

export class Hand {
  readonly #page: Page;
  readonly #input: CDPSession;
  readonly #touch: boolean;

  constructor(page: Page, input: CDPSession, touch: boolean) {
    this.#page = page;
    this.#input = input;
    this.#touch = touch;
  }

  /** A hand does not wait for a busy page, so the taps are sent by the clock. */
  async tap(place: Point, { times = 1, gap = 0, hold = 20 } = {}): Promise<void> {
    const sent = [];
    for (let count = 1; count <= times; count++) {
      if (count > 1) await sleep(gap);
      sent.push(this.#send("down", place, count));
      await sleep(hold);
      sent.push(this.#send("up", place, count));
    }
    await Promise.all(sent);
  }

  async drag(from: Point, to: Point): Promise<void> {
    await this.#send("down", from);
    await this.#send("move", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await this.#send("move", to);
    await this.#send("up", to);
  }

  async key(key: string, repeats = 0): Promise<void> {
    const { keyboard } = this.#page;
    await keyboard.down(key);
    for (let repeat = 0; repeat < repeats; repeat++) {
      await sleep(repeat === 0 ? 250 : 35);
      await keyboard.down(key);
    }
    await keyboard.up(key);
  }

  #send(phase: "down" | "move" | "up", place: Point, clickCount = 1): Promise<unknown> {
    if (this.#touch)
      return this.#input.send("Input.dispatchTouchEvent", {
        type: { down: "touchStart", move: "touchMove", up: "touchEnd" }[phase],
        touchPoints: phase === "up" ? [] : [place],
      });
    return this.#input.send("Input.dispatchMouseEvent", {
      type: { down: "mousePressed", move: "mouseMoved", up: "mouseReleased" }[phase],
      button: "left",
      buttons: phase === "up" ? 0 : 1,
      clickCount,
      ...place,
    });
  }
}
