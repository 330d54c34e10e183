/** Turns touches and keys into moves. */
import { signal } from "@preact/signals";
import type { Seat } from "../../../../shared/games/game.ts";
import { isFaceUp, POSITIONS } from "../../../../shared/games/golf/grid.ts";
import { objection } from "../../../../shared/games/golf/moves.ts";
import { at } from "../../../../shared/lists.ts";
import type { Rect } from "../../../stage/geometry.ts";
import { type Spot, Spots } from "../../../stage/spots.ts";
import type { Play } from "../../../table/play.ts";
import type { Golf } from "../types.ts";
import type { Board } from "./board.ts";
import { showLights } from "./lights.ts";
import { allows, letGo, type Meaning, onCard, onDiscards, onStock } from "./meanings.ts";
import { cardName } from "./picture.ts";
import { gridTip, worthTip } from "./tips.ts";

export class Controls {
  readonly #board: Board;
  readonly #play: Play<Golf>;
  readonly #spots: Spots;
  /** The spots whose moves are on their way to the table. They stay lifted meanwhile. */
  readonly #pending = signal<readonly string[]>([]);
  #sending: Promise<void> = Promise.resolve();

  constructor(board: Board, play: Play<Golf>) {
    const { stage } = board;
    this.#board = board;
    this.#play = play;
    this.#spots = new Spots(stage);
    stage.watch(() => this.#spots.set(this.#listSpots()));
    showLights(board, play, this.#spots.pointed, this.#pending);
    stage.onKey((event) => this.#key(event));
  }

  /** Touches are taken in order, so one made while another is in the air is judged after it. */
  #press(name: string, meaning: Meaning): void {
    if (this.#pending.value.includes(name)) return;
    const { seat } = this.#play.latest.value;
    this.#pending.value = [...this.#pending.value, name];
    this.#sending = this.#sending.then(async () => {
      if (this.#play.latest.value.seat === seat) await this.#send(meaning);
      this.#pending.value = this.#pending.value.filter((other) => other !== name);
    });
  }

  async #send(meaning: Meaning): Promise<unknown> {
    const { text, latest } = this.#play;
    const { view, seat } = latest.value;
    if (seat === null) return this.#play.explain(text.scene.watching);
    const move = meaning(view);
    const code = objection(view, seat, move);
    return code ? this.#play.explain(text.words.refusals[code] ?? code) : this.#play.move(move);
  }

  #key({ key, repeat, target }: KeyboardEvent): boolean {
    // Arrows scroll a side panel that has the focus, and the scoresheet while it is up.
    const inPanel = target instanceof Element && target.closest("aside") !== null;
    const elsewhere = inPanel || this.#play.shown.value.view.scoring !== undefined;
    if (!elsewhere && this.#spots.steer(key)) return true;
    const { seat } = this.#play.latest.value;
    const position = Number.parseInt(key, 10) - 1;
    const letter = key.toLowerCase();
    if (repeat) return false;
    if (letter === "d") this.#press("stock", onStock);
    else if (letter === "t") this.#press("discards", () => ({ type: "take" }));
    else if (letter === "x") this.#press("held", letGo);
    else if (POSITIONS.includes(position))
      this.#press(cardName(seat ?? 0, position), onCard(position));
    else return false;
    return true;
  }

  #control(name: string, box: Rect, meaning: Meaning): Omit<Spot, "label"> {
    return { name, box, lit: allows(this.#play, meaning), press: () => this.#press(name, meaning) };
  }

  #listSpots(): Spot[] {
    const picture = this.#board.picture.value;
    const layout = this.#board.layout.value;
    const words = this.#play.text.scene;
    const { held, discards, stock, options } = picture;
    const top = discards.at(-1);
    const spots: Spot[] = [
      { ...this.#control("stock", layout.stock, onStock), label: words.labels.stock(stock) },
      {
        ...this.#control("discards", at(layout.discards, 0), onDiscards),
        label: words.labels.discards(top, discards.length),
        tip: top && worthTip(top, options, words),
      },
      ...picture.grids.flatMap((_, seat) => this.#gridSpots(seat)),
    ];
    if (!held) return spots;
    const mine = allows(this.#play, onCard(0));
    const reason = mine ? words.placeIt : this.#play.text.words.refusals["golf/not-due"];
    return spots.concat({
      name: "held",
      box: layout.held,
      lit: false,
      label: words.labels.held(held.card),
      tip: worthTip(held.card, options, words),
      press: () => this.#play.explain(reason ?? ""),
    });
  }

  #gridSpots(seat: Seat): Spot[] {
    const picture = this.#board.picture.value;
    const words = this.#play.text.scene;
    const own = seat === this.#play.latest.value.seat;
    const owner = this.#play.names.value[seat] ?? "";
    return at(picture.grids, seat).flatMap((cell, position): Spot[] => {
      const name = cardName(seat, position);
      const box = at(at(this.#board.layout.value.seats, seat).cards, position);
      const card = isFaceUp(cell) ? cell : null;
      const tip = gridTip(picture, seat, position, own, words);
      if (own) {
        const label = words.labels.own(position + 1, card);
        return [{ ...this.#control(name, box, onCard(position)), label, tip }];
      }
      if (!card) return [];
      const label = words.labels.other(owner, position + 1, card);
      return [
        {
          name,
          box,
          label,
          tip,
          lit: false,
          press: () => this.#play.explain(words.notYours(owner)),
        },
      ];
    });
  }
}
