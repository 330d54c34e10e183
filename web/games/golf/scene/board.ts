/** Everything on the cloth. It draws its picture again when that, the size or a setting changes. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Seat } from "#shared/games/game.ts";
import type { Position } from "#shared/games/golf/grid.ts";
import { at, range } from "#shared/lists.ts";
import type { CardSprite } from "#web/stage/cards/sprite.ts";
import type { Stage } from "#web/stage/stage.ts";
import type { Play } from "#web/table/play.ts";
import { type Layout, layOut } from "../layout/index.ts";
import type { Golf } from "../types.ts";
import { type Picture, pictureOf } from "./picture.ts";
import { Piles } from "./piles.ts";
import { SeatPieces } from "./seat.ts";

export class Board {
  readonly stage: Stage;
  readonly picture: Signal<Picture>;
  /** The seat that is drawn nearest the player. */
  readonly bottom: Signal<Seat>;
  readonly layout: ReadonlySignal<Layout>;
  readonly seats: SeatPieces[];
  readonly piles: Piles;

  constructor(stage: Stage, play: Play<Golf>) {
    const { view, seat: viewer } = play.shown.peek();
    const seats = view.grids.length;
    this.stage = stage;
    this.picture = signal(pictureOf(view));
    this.bottom = signal(viewer ?? 0);
    this.layout = computed(() => layOut(seats, this.bottom.value, stage.viewport.value));
    this.seats = range(seats).map((seat) => new SeatPieces(stage, play, seat));
    this.piles = new Piles(stage, play.text);
    stage.watch(() => {
      const [picture, layout] = [this.picture.value, this.layout.value];
      this.piles.draw(picture, layout);
      this.seats.forEach((pieces, seat) => {
        pieces.draw(picture, at(layout.seats, seat), seat === this.bottom.value);
      });
    });
  }

  change(changes: Partial<Picture>): void {
    this.picture.value = { ...this.picture.value, ...changes };
  }

  card(seat: Seat, position: Position): CardSprite {
    return at(at(this.seats, seat).cards, position);
  }

  get topDiscard(): CardSprite {
    return at(this.piles.discards, 0);
  }
}
