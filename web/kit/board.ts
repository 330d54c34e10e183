/** Everything on the cloth. It is drawn again when its state, the size or a setting changes. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Seat } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import { isSame } from "#shared/same.ts";
import { Tableau } from "#web/stage/cards/tableau.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import type { Rect } from "#web/stage/geometry.ts";
import { dealerChipArt } from "#web/stage/label.ts";
import type { Stage } from "#web/stage/stage.ts";
import { SeatPlate } from "#web/table/plate.ts";
import type { Play } from "#web/table/play.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import type { CardTypes } from "./game.ts";
import type { Hand } from "./hand.ts";
import { layCards, type PlacedCard, pilesOf, seatBoxesOf } from "./lay.ts";
import { type Layout, layOut, needsOf } from "./layout.ts";
import { layMarks } from "./marks.ts";
import type { Picture } from "./picture.ts";
import { RAISE } from "./spreads.ts";

/** What the cloth shows: a view's picture, or a step on the way to one. */
export interface BoardState<Move = unknown> {
  picture: Picture<Move>;
  due: readonly Seat[];
}

const MARKED = "#c7b0f0";

export class Board<Types extends CardTypes = CardTypes> {
  readonly stage: Stage;
  readonly cards: Tableau;
  readonly state: Signal<BoardState<Types["move"]>>;
  readonly layout: ReadonlySignal<Layout>;
  readonly placed: ReadonlySignal<PlacedCard[]>;
  /** Cards on their way out of sight, each lying where it will vanish. */
  readonly leaving = signal<readonly PlacedCard[]>([]);
  /** The card under a dragging finger. */
  readonly dragged = signal<{ name: string; box: Rect } | null>(null);

  readonly #hand: Hand<Types>;

  constructor(stage: Stage, play: Play<Types>, hand: Hand<Types>) {
    this.stage = stage;
    this.#hand = hand;
    this.cards = new Tableau(stage);
    this.state = signal({ picture: hand.picture.peek(), due: [] });
    this.layout = computed(() => layOut(stage.viewport.value, needsOf(this.state.value.picture)));
    this.placed = computed(() =>
      layCards(this.state.value.picture, this.layout.value, hand.order.value),
    );
    stage.watch(() => this.#drawCards());
    this.#followMarks();
    this.#followPlates(play);
  }

  #drawCards(): void {
    const dragged = this.dragged.value;
    const isDragged = ({ name, strip }: PlacedCard): boolean =>
      Boolean(strip) && name === dragged?.name;
    const cards = this.placed.value.map((placed) => this.#dress(placed));
    this.cards.set([
      ...cards.filter((placed) => !isDragged(placed)),
      ...this.leaving.value,
      ...cards.filter(isDragged).map((placed) => ({ ...placed, ...dragged })),
    ]);
  }

  /** Lights what may be touched, and stands up what has been chosen. */
  #dress(placed: PlacedCard): PlacedCard {
    const { card, name, box, strip, zone } = placed;
    const { picture } = this.state.value;
    const offer = this.#hand.offer.value;
    if (!card || !strip) {
      const pile = pilesOf(picture).find((each) => zone === `pile ${each.name}`);
      const lit = offer?.moves.some((move) => isSame(move, pile?.move));
      const ringed = card && zone.startsWith("melds") && picture.marked?.cards.includes(card);
      return { ...placed, glow: lit ? COLOURS.amber : ringed ? MARKED : null };
    }
    const chosen = this.#hand.isChosen(name);
    const playing = offer?.moves.some((move) => move.card) ?? false;
    const legal = this.#hand.mayTouch(card);
    const rise = chosen ? RAISE : playing && legal ? RAISE / 2 : 0;
    return {
      ...placed,
      box: { ...box, y: box.y - rise * box.width },
      dimmed: playing && !legal,
      glow: chosen ? COLOURS.amber : picture.marked?.cards.includes(card) ? MARKED : null,
    };
  }

  #followMarks(): void {
    const drawings = new Map<string, Drawing>();
    this.stage.watch(() => {
      const marks = layMarks(this.state.value.picture, this.layout.value);
      for (const [name, drawing] of drawings)
        if (!marks.some((mark) => mark.name === name)) drawing.show(null);
      for (const { name, art, box, raised } of marks) {
        const drawing =
          drawings.get(name) ?? new Drawing(this.stage, name, raised ? DEPTH.plates : DEPTH.marks);
        drawings.set(name, drawing.show(art, box));
      }
    });
  }

  #followPlates(play: Play<Types>): void {
    this.state.peek().picture.seats.forEach((_, seat) => {
      const plate = new SeatPlate(this.stage, play, seat);
      this.stage.watch(() => {
        const { picture, due } = this.state.value;
        plate.show(seatBoxesOf(seat, picture, this.layout.value).plate, {
          active: due.includes(seat),
          detail: at(picture.seats, seat).detail,
          brief: at(picture.seats, seat).brief,
          chips: seat === picture.dealer ? [dealerChipArt()] : [],
        });
      });
    });
  }
}
