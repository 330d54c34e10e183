/** One seat on the cloth: its plate, its six cards, its pair marks and its tally. */

import type { Seat } from "#shared/games/game.ts";
import { COLUMNS, columnOf, isFaceUp, isPaired, POSITIONS } from "#shared/games/golf/grid.ts";
import { isDue } from "#shared/games/golf/moves.ts";
import { cardValue, columnScore, gridScore } from "#shared/games/golf/scoring.ts";
import { at, sum } from "#shared/lists.ts";
import { figure, signed } from "#shared/text/figures.ts";
import { CardSprite } from "#web/stage/cards/sprite.ts";
import { SLOT } from "#web/stage/cards/trim.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { around, centreOf } from "#web/stage/geometry.ts";
import { dealerChipArt, pillArt } from "#web/stage/label.ts";
import type { Stage } from "#web/stage/stage.ts";
import { SeatPlate } from "#web/table/plate.ts";
import type { Play } from "#web/table/play.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import type { SeatLayout } from "../layout/blocks.ts";
import { portraits } from "../portraits/index.ts";
import { pairMarks } from "../preferences.ts";
import type { Golf } from "../types.ts";
import { FINISHER_CHIP, matArt, pairMarkArt } from "./art.ts";
import { artOf, COUNTING_ORDER, cardName, type Picture } from "./picture.ts";

const OPPONENTS_MARK = 0.82;

export class SeatPieces {
  readonly plate: SeatPlate;
  readonly cards: CardSprite[];
  readonly marks: Drawing[];

  readonly #seat: Seat;
  readonly #text: Golf["text"];
  readonly #mat: Drawing;
  readonly #slots: Drawing[];
  readonly #values: Drawing[];
  readonly #bonus: Drawing;

  constructor(stage: Stage, play: Play<Golf>, seat: Seat) {
    this.#seat = seat;
    this.#text = play.text;
    this.plate = new SeatPlate(stage, play, seat, portraits);
    this.cards = POSITIONS.map((position) => new CardSprite(stage, cardName(seat, position)));
    this.marks = COLUMNS.map(
      (column) => new Drawing(stage, `mark ${seat} ${column}`, DEPTH.cards + 50),
    );
    this.#mat = new Drawing(stage, `mat ${seat}`, DEPTH.cloth);
    this.#slots = POSITIONS.map(() => new Drawing(stage, "", DEPTH.cloth));
    this.#values = POSITIONS.map(
      (position) => new Drawing(stage, `value ${seat} ${position}`, DEPTH.effects),
    );
    this.#bonus = new Drawing(stage, `bonus ${seat}`, DEPTH.effects);
  }

  draw(picture: Picture, layout: SeatLayout, own: boolean): void {
    const seat = this.#seat;
    const words = this.#text.scene;
    const grid = at(picture.grids, seat);
    this.#mat.show(own ? null : matArt(layout.plate), layout.mat);
    grid.forEach((cell, position) => {
      const box = at(layout.cards, position);
      at(this.#slots, position).show(SLOT, box);
      const under = isFaceUp(cell) ? undefined : picture.underneath?.[seat]?.[position];
      const counted = COUNTING_ORDER.indexOf(position) < (picture.counted?.[seat] ?? 0);
      const cancelled = counted && isPaired(grid, columnOf(position));
      at(this.cards, position)
        .show(artOf(under ?? cell, picture.options), box, { order: 10 })
        .dim(under !== undefined || cancelled);
    });
    this.marks.forEach((mark, column) => {
      const marked = pairMarks.value && at(picture.marked, seat).includes(column);
      const art = pairMarkArt(figure(columnScore(grid, column, picture.options)));
      mark.show(marked ? art : null, at(layout.marks, column));
      mark.pose({ alpha: own ? 1 : OPPONENTS_MARK });
    });
    const counted = this.#drawTally(picture, layout);
    const final = picture.counted ? undefined : picture.scoring?.[seat]?.score;
    const score = counted ?? final ?? gridScore(grid, picture.options);
    this.plate.show(layout.plate, {
      active: picture.counted
        ? picture.counting === seat
        : picture.phase !== "scored" && isDue(picture, seat),
      score: figure(score),
      detail: words.total(at(picture.totals, seat)),
      brief: `(${figure(at(picture.totals, seat))})`,
      chips: [
        ...(picture.finisher === seat ? [FINISHER_CHIP] : []),
        ...(picture.dealer === seat ? [dealerChipArt()] : []),
      ],
    });
  }

  /** Gives the score as far as it is counted, or null until the tally reaches this seat. */
  #drawTally({ grids, options, counted, scoring }: Picture, layout: SeatLayout): number | null {
    const grid = at(grids, this.#seat);
    const count = counted?.[this.#seat] ?? 0;
    const values = COUNTING_ORDER.map((position, index) => {
      const cell = at(grid, position);
      const column = columnOf(position);
      const paired = isPaired(grid, column);
      const own = isFaceUp(cell) ? cardValue(cell, options) : 0;
      const value = paired ? columnScore(grid, column, options) / 2 : own;
      const card = at(layout.cards, position);
      const art = paired
        ? pillArt(figure(value), COLOURS.amber, COLOURS.ink)
        : pillArt(figure(value));
      const size = { width: card.width + 4, height: Math.max(19, card.width * 0.4) };
      at(this.#values, position).show(index < count ? art : null, around(centreOf(card), size));
      return index < count ? value : 0;
    });

    const steps = scoring?.[this.#seat]?.steps.slice(0, Math.max(0, count - values.length)) ?? [];
    const step = steps.at(-1);
    const art =
      step &&
      pillArt(
        `${this.#text.options.switches[step.rule].name} ${signed(step.change)}`,
        step.change < 0 ? COLOURS.good : COLOURS.bad,
        COLOURS.ink,
      );
    const { width, height } = layout.middle;
    const size = { width: width + 8, height: Math.max(19, height) };
    this.#bonus.show(art ?? null, around(centreOf(layout.middle), size));
    return count > 0 ? sum(values) + sum(steps.map(({ change }) => change)) : null;
  }
}
