/** The table, its balls and both hands. It draws again when they, the size or the zoom change. */

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Card } from "#shared/cards/cards.ts";
import type { Seat } from "#shared/games/game.ts";
import { feelOf } from "#shared/games/poker-pool/feel.ts";
import { HAND_SIZE } from "#shared/games/poker-pool/hands.ts";
import { LENGTH, type Point, tableFor, WIDTH } from "#shared/games/poker-pool/physics/table.ts";
import { CUE } from "#shared/games/poker-pool/spots.ts";
import type { View } from "#shared/games/poker-pool/types.ts";
import { at, range } from "#shared/lists.ts";
import { faceArt } from "#web/stage/cards/faces.ts";
import { Tableau } from "#web/stage/cards/tableau.ts";
import { SLOT } from "#web/stage/cards/trim.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { around, type Rect } from "#web/stage/geometry.ts";
import type { Stage } from "#web/stage/stage.ts";
import { SeatPlate } from "#web/table/plate.ts";
import { type Play, sharesDevice } from "#web/table/play.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { cueFor } from "../cue.ts";
import { cardBoxes, type Layout, type Lens, layOut, lensOf, RAIL, UNZOOMED } from "../layout.ts";
import type { Pool } from "../types.ts";
import { chanceArt, missArt, pocketArt, ringArt } from "./art.ts";
import { BallSprite, type Lie } from "./ball.ts";
import { holeOf, tableArt } from "./table-art.ts";

export const cardName = (seat: Seat, card: Card): string => `card ${seat} ${card}`;

export const liesOf = ({ balls }: Pick<View, "balls">): (Lie | null)[] =>
  balls.map((point) => point && { point });

export class Board {
  readonly stage: Stage;
  readonly cards: Tableau;
  readonly picture: Signal<View>;
  /** The balls while they move. At rest they are the picture's. */
  readonly moving = signal<(Lie | null)[] | null>(null);
  /** Where the shooter has the cue ball, which matters while it is in hand. */
  readonly held = signal<Point | null>(null);
  readonly zoom = signal(UNZOOMED);
  /** The zoom when the last pinch ended. */
  readonly settledZoom = signal(1);
  readonly layout: ReadonlySignal<Layout>;
  readonly lens: ReadonlySignal<Lens>;

  constructor(stage: Stage, play: Play<Pool>) {
    this.stage = stage;
    this.cards = new Tableau(stage);
    this.picture = signal(play.shown.peek().view);
    this.layout = computed(() => layOut(stage.viewport.value));
    this.lens = computed(() => lensOf(this.layout.value, this.zoom.value));
    this.#drawTable(play);
    this.#drawHands(play);
  }

  /** A square so many millimetres wide, at a pocket's hole or on the rail beside it. */
  pocketBox(pocket: number, width: number, where: "hole" | "rail" = "hole"): Rect {
    const { centre, radius } = holeOf(tableFor(feelOf(this.picture.value)), pocket);
    const [x, y] = centre;
    const beside: Point = [
      x + (x > LENGTH / 2 ? -1 : 1) * (radius + width * 0.7),
      y > WIDTH / 2 ? WIDTH + RAIL / 2 : -RAIL / 2,
    ];
    const { toScreen, scale } = this.lens.value;
    const size = { width: width * scale, height: width * scale };
    return around(toScreen(where === "rail" ? beside : centre), size);
  }

  #drawTable(play: Play<Pool>): void {
    const { stage } = this;
    const cue = cueFor(play);
    const sharp = computed(() =>
      lensOf(this.layout.value, { ...UNZOOMED, factor: this.settledZoom.value }),
    );
    const table = new Drawing(stage, "table", DEPTH.cloth);
    const pockets = range(6).map((pocket) => new Drawing(stage, `pocket ${pocket}`, DEPTH.marks));
    const asked = new Drawing(stage, "pocket in question", DEPTH.marks);
    stage.watch(() => {
      const view = this.picture.value;
      const pot = view.phase === "suit" ? view.resolving?.pots[0] : undefined;
      asked.show(pot ? ringArt(COLOURS.amber) : null, this.pocketBox(pot?.pocket ?? 0, 170));
      const art = tableArt(feelOf(view), this.layout.value.upright, cue.overlays.value);
      table.show(art, sharp.value.table).pose({ box: this.lens.value.table });
      pockets.forEach((mark, pocket) => {
        mark.show(pocketArt(at(view.pockets, pocket)), this.pocketBox(pocket, 96));
      });
    });

    const balls = range(16).map((number) => new BallSprite(stage, number));
    stage.watch(() => {
      const resting = liesOf(this.picture.value);
      const point = this.picture.value.inHand && this.held.value;
      const lies = this.moving.value ?? (point ? resting.with(CUE, { point }) : resting);
      balls.forEach((ball, number) => {
        ball.draw(
          lies[number] ?? null,
          this.lens.value,
          sharp.value.scale,
          feelOf(this.picture.value).ballSize,
        );
      });
    });
  }

  #drawHands(play: Play<Pool>): void {
    const { stage } = this;
    const plates = [0, 1].map((seat) => new SeatPlate(stage, play, seat));
    const slots = range(2 * HAND_SIZE).map(() => new Drawing(stage, "", DEPTH.cards - 1));
    stage.watch(() => {
      const limit = feelOf(this.picture.value).missLimit;
      const { hands, misses, shooter, phase, seat: viewer } = this.picture.value;
      const near = sharesDevice(play) ? 0 : (viewer ?? 0);
      const laid = hands.flatMap((hand, seat) => {
        const place = at(this.layout.value.hands, seat === near ? 0 : 1);
        const missed = at(misses, seat);
        const active = seat === shooter && phase !== "over";
        const chance = chanceArt({ last: missed === limit - 1, active });
        at(plates, seat).show(place.plate, {
          active,
          detail: play.text.terms.hand(hand),
          brief: play.text.terms.briefHand(hand),
          chips: range(limit).map((pip) => (limit - pip <= missed ? missArt : chance)),
          chipScale: 0.7,
        });
        for (const [index, box] of cardBoxes(place.cards, HAND_SIZE).entries())
          at(slots, seat * HAND_SIZE + index).show(SLOT, box);
        const boxes = cardBoxes(place.cards, hand.length);
        return hand.map((card, index) => ({
          name: cardName(seat, card),
          art: faceArt(card),
          box: at(boxes, index),
        }));
      });
      this.cards.set(laid);
    });
  }
}
