/** Someone who knows no game, and plays it in a hurry with a thick finger. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { fraction, type Random } from "#shared/random/random.ts";
import { anyOf, Search, weighted } from "./choice.ts";
import type { Hand } from "./hand.ts";
import { Judge } from "./judge.ts";
import type { Look, Point } from "./witness.ts";

const KEYS = ["Space", "Enter", "Enter", "Escape", "ArrowLeft", "ArrowRight", "1", "2", "3"];
/** So many presses of lit controls, or so long a wait for one, and it is stuck. */
const PATIENCE = { presses: 60, ms: 45_000 };

export class Player {
  readonly judge = new Judge();
  readonly trail: string[] = [];
  readonly #page: Page;
  readonly #hand: Hand;
  readonly #random: Random;
  readonly #sizes: number[][];
  #look: Look;
  #search = new Search();
  #lastPlace: Point | undefined;
  #lastControl: string | undefined;

  constructor(page: Page, hand: Hand, random: Random, sizes: number[][]) {
    this.#page = page;
    this.#hand = hand;
    this.#random = random;
    this.#sizes = sizes;
  }

  get stopped(): boolean {
    return this.judge.faults.length > 0 || this.judge.state?.phase === "finished";
  }

  async begin(): Promise<void> {
    await this.#until("the table was never drawn", () => this.#look.cloth && this.judge.state);
  }

  /** One gesture, and then the table's answer to it. Once it has tried for long, it takes care. */
  async act(careful: boolean): Promise<void> {
    const moves = this.judge.moves;
    const slips = careful || this.#search.tries > PATIENCE.presses / 3 ? 0 : 1;
    const gesture = weighted(this.#random, [
      [() => this.#press("tap"), 4],
      [() => this.#press("double-tap", { times: 2, gap: this.#between(30, 170) }), 8 * slips],
      [() => this.#press("triple-tap", { times: 3, gap: this.#between(60, 150) }), 2 * slips],
      [() => this.#press("long-press", { hold: this.#between(500, 800) }), slips],
      [() => this.#poke(), (this.#look.due ? 2 : 12) * slips],
      [() => this.#drag(), slips],
      [() => this.#key(), 3 * slips],
      [() => this.#resize(), slips],
      [() => this.#reload(), 0.4 * slips],
    ]);
    await gesture();
    await sleep(40);
    await this.#until("a move was never answered", () => !this.judge.awaiting);
    if (this.judge.moves > moves) this.#search = new Search();
    if (this.#search.tries > PATIENCE.presses)
      this.#stuck(`${PATIENCE.presses} presses of what was lit made no move`);
    await this.#checkEdges();
  }

  #between(least: number, most: number): number {
    return Math.round(least + fraction(this.#random) * (most - least));
  }

  #stuck(says: string): void {
    const { width, height } = this.#page.viewportSize();
    this.judge.faults.push({ kind: "unreachable", says: `at ${width}x${height}, ${says}` });
  }

  async #glance(): Promise<void> {
    this.#look = await this.#page.evaluate(() => window.witness.look());
    this.judge.read(this.#look.entries);
  }

  async #until(failure: string, done: () => unknown): Promise<void> {
    const since = Date.now();
    for (await this.#glance(); !done() && !this.stopped; await this.#glance()) {
      if (Date.now() - since > PATIENCE.ms) return this.#stuck(failure);
      await sleep(50);
    }
  }

  /** A control may be off the screen on its way in, so it has a second to arrive. */
  async #checkEdges(): Promise<void> {
    const lost = () => this.#look.controls.find((each) => each.enabled && each.beyond === "lost");
    if (!lost()) return;
    await sleep(1000);
    await this.#until("the table never came to rest", () => !this.#look.moving);
    if (lost()) this.#stuck(`"${lost().name}" is off the screen`);
  }

  /** Waits to be asked for something, and presses a control that is lit. */
  async #press(how: string, timing = {}): Promise<void> {
    const asked = () =>
      (this.#look.dialog || (this.#look.due && this.judge.due)) &&
      this.#look.controls.some(({ enabled, place, beyond }) => enabled && (place || beyond));
    await this.#until("nothing was offered", asked);
    if (this.stopped) return;
    const control = this.#search.next(this.#random, this.#look.controls);
    // Presses in one place with no pause are one gesture, so a second try at a control waits.
    const again = control?.id === this.#lastControl;
    this.#lastControl = control?.id;
    if (again || this.#search.tries > PATIENCE.presses / 3) await sleep(450);
    const reach = () => this.#page.evaluate((name) => window.witness.reach(name), control.name);
    const place = control && (control.place ?? (await reach()));
    if (place) await this.#tap(`${how} "${control.name}"`, place, timing);
  }

  /** Taps without looking whose turn it is: where it last did, or on anything, lit or not. */
  async #poke(): Promise<void> {
    const control = anyOf(
      this.#random,
      this.#look.controls.filter(({ place }) => place),
    );
    const again = fraction(this.#random) < 0.4 && this.#lastPlace;
    const hold = anyOf(this.#random, [20, 20, 400]);
    await sleep(this.#between(0, 400));
    if (again) await this.#tap("tap again", again, { hold });
    else if (control) await this.#tap(`poke "${control.name}"`, control.place, { hold });
  }

  #tap(what: string, place: Point, timing: object): Promise<void> {
    this.trail.push(`${what} at ${place.x},${place.y} ${JSON.stringify(timing)}`);
    this.#lastPlace = place;
    return this.#hand.tap(place, timing);
  }

  async #drag(): Promise<void> {
    const { x, y, width, height } = this.#look.cloth;
    const anywhere = () => ({ x: this.#between(x, x + width), y: this.#between(y, y + height) });
    const [from, to] = [anyOf(this.#random, this.#look.pictures) ?? anywhere(), anywhere()];
    this.trail.push(`drag from ${Math.round(from.x)},${Math.round(from.y)} to ${to.x},${to.y}`);
    await this.#hand.drag(from, to);
  }

  async #key(): Promise<void> {
    const shortcuts = this.#look.controls.flatMap(({ key }) => key ?? []);
    const key = anyOf(this.#random, [...KEYS, ...shortcuts]);
    const repeats = anyOf(this.#random, [0, 8]);
    this.trail.push(`${repeats ? "hold" : "press"} the key ${key}`);
    // Enter on the top bar, where a closing dialog may leave the focus, would leave the table.
    await this.#page.evaluate(() => document.activeElement?.closest(".table-bar *")?.blur());
    await this.#hand.key(key, repeats);
  }

  async #resize(): Promise<void> {
    const now = this.#page.viewportSize();
    const turned = fraction(this.#random) < 0.5 && now.height >= 320;
    const [width, height] = turned ? [now.height, now.width] : anyOf(this.#random, this.#sizes);
    this.trail.push(`${turned ? "turn" : "resize"} to ${width}x${height}`);
    this.#lastPlace = undefined;
    await this.#page.setViewportSize({ width, height });
    await sleep(100);
  }

  async #reload(): Promise<void> {
    this.trail.push("reload");
    await this.#page.reload();
    await this.begin();
  }
}
