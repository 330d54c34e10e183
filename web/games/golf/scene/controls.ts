/** Turns touches and keys into moves. */
import type { Seat } from "#shared/games/game.ts";
import { isFaceUp, POSITIONS } from "#shared/games/golf/grid.ts";
import { objection } from "#shared/games/golf/moves.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { Rect } from "#web/stage/geometry.ts";
import { type Spot, Spots, sign } from "#web/stage/spots.ts";
import { actingView, type Play } from "#web/table/play.ts";
import type { Golf } from "../types.ts";
import type { Board } from "./board.ts";
import { showLights } from "./lights.ts";
import { allows, letGo, type Meaning, offered, onCard, onDiscards, onStock } from "./meanings.ts";
import { cardName } from "./picture.ts";
import { gridTip, plateTip, signTips, worthTip } from "./tips.ts";

const LETTERS: Record<string, Meaning> = { d: onStock, t: () => ({ type: "take" }), x: letGo };

export class Controls {
  readonly #board: Board;
  readonly #play: Play<Golf>;
  readonly #spots: Spots;

  constructor(board: Board, play: Play<Golf>) {
    const { stage } = board;
    this.#board = board;
    this.#play = play;
    this.#spots = new Spots(stage);
    stage.onDestroy(play.shown.subscribe(() => this.#spots.dismissTip()));
    stage.watch(() => this.#spots.set(this.#listSpots()));
    showLights(board, play, this.#spots.pointed);
    stage.onKey((event) => this.#key(event));
  }

  /** What pressing does as the screen now stands: a move, or saying why there is none. */
  #action(meaning: Meaning): () => void {
    const play = this.#play;
    const move = offered(play, meaning);
    if (move) return () => void play.move(move);
    const { seat, view: shown } = play.shown.value;
    if (seat === null) return () => play.explain(play.text.scene.watching);
    const view = actingView(play) ?? shown;
    const code = objection(view, seat, meaning(view)) ?? "golf/not-due";
    return () => play.explain(play.text.words.refusals[code] ?? code);
  }

  #key({ key, target }: KeyboardEvent): boolean {
    // Arrows scroll a side panel that has the focus, and the scoresheet while it is up.
    const inPanel = target instanceof Element && target.closest("aside") !== null;
    const elsewhere = inPanel || this.#play.shown.value.view.scoring !== undefined;
    if (!elsewhere && this.#spots.steer(key)) return true;
    const position = Number.parseInt(key, 10) - 1;
    const meaning = POSITIONS.includes(position) ? onCard(position) : LETTERS[key.toLowerCase()];
    if (!meaning) return false;
    this.#action(meaning)();
    return true;
  }

  #control(name: string, box: Rect, meaning: Meaning): Omit<Spot, "label"> {
    return { name, box, lit: allows(this.#play, meaning), press: this.#action(meaning) };
  }

  #listSpots(): Spot[] {
    const picture = this.#board.picture.value;
    const layout = this.#board.layout.value;
    const words = this.#play.text.scene;
    const { held, discards, stock, options } = picture;
    const top = discards.at(-1);
    const spots: Spot[] = [
      ...signTips(picture, layout, words).map((spot) => ({ ...spot, echo: true })),
      {
        ...this.#control("stock", layout.stock, onStock),
        label: words.labels.stock(stock),
        tip: t("The face-down cards that you draw from."),
      },
      {
        ...this.#control("discards", at(layout.discards, 0), onDiscards),
        label: words.labels.discards(top, discards.length),
        tip: top && worthTip(top, options, words),
      },
      ...picture.grids.flatMap((_, seat) => this.#gridSpots(seat)),
      ...picture.grids.map((_, seat) => this.#plateSpot(seat)),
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

  #plateSpot(seat: Seat): Spot {
    const box = at(this.#board.layout.value.seats, seat).plate;
    const tip = plateTip(this.#board.picture.value, seat, at(this.#play.names.value, seat));
    return sign(`seat ${seat}`, box, tip);
  }

  #gridSpots(seat: Seat): Spot[] {
    const picture = this.#board.picture.value;
    const words = this.#play.text.scene;
    const own = seat === this.#play.shown.value.seat;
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
