/** Where each row's window is. The scene and the arrows beside it share this. */

import { type Signal, signal } from "@preact/signals";
import { handOf } from "#shared/games/last-light/counts.ts";
import type { HandCard, Hazard, View } from "#shared/games/last-light/types.ts";
import { type Play, perPlay } from "#web/table/play.ts";
import { ROWS, type RowName } from "./layout.ts";
import {
  bringRowCardIdIntoView,
  type RowDirection,
  type RowWindow,
  rowWindowLayout,
  rowWindowPageOffset,
  rowWindowSlotOffset,
} from "./row-window.ts";
import type { LastLight } from "./types.ts";

export const cardsIn = (view: View, row: RowName): readonly (HandCard & Hazard)[] =>
  row === "world" ? view.row : handOf(view);

/** The ids of the cards in both rows. */
export const idsIn = (view: View): ReadonlySet<number> =>
  new Set(ROWS.flatMap((row) => cardsIn(view, row)).map(({ id }) => id));

export class Windows {
  /** The view that is on the cloth. */
  readonly picture: Signal<View>;
  readonly offsets = { world: signal(0), hand: signal(0) };
  /** The scene sets this, to animate whatever moves a window. */
  slide = (change: () => void): void => change();
  /** The ids of the hazards whose places are being held. */
  readonly #held = signal<readonly number[] | null>(null);

  constructor(play: Play<LastLight>) {
    this.picture = signal(play.shown.peek().view);
  }

  /** A row from left to right. A held place is empty once its hazard has gone. */
  places(row: RowName): readonly ((HandCard & Hazard) | undefined)[] {
    const cards = cardsIn(this.picture.value, row);
    const held = row === "world" ? this.#held.value : null;
    if (!held) return cards;
    const byId = new Map(cards.map((card) => [card.id, card]));
    return held.map((id) => byId.get(id));
  }

  of(row: RowName): RowWindow {
    return rowWindowLayout(this.offsets[row].value, this.places(row).length);
  }

  /**
   * Puts a view on the cloth. With `holding`, no hazard changes its place and new ones wait for
   * `release`, so that a partner's move cannot slide another target under a finger.
   */
  show(view: View, holding: boolean): void {
    const ids = this.#held.peek() ?? this.picture.peek().row.map(({ id }) => id);
    this.#held.value = holding ? ids : null;
    this.picture.value = view;
  }

  release(): void {
    if (!this.#held.peek()) return;
    this.slide(() => {
      this.#held.value = null;
    });
  }

  move(row: RowName, direction: RowDirection, by: "page" | "slot"): void {
    const next = by === "page" ? rowWindowPageOffset : rowWindowSlotOffset;
    const offset = this.offsets[row];
    this.slide(() => {
      offset.value = next(offset.peek(), this.places(row).length, direction);
    });
  }

  /** Also clamps both windows, which a row that has shrunk needs. */
  bringIntoView(...ids: number[]): void {
    for (const row of ROWS) {
      const offset = this.offsets[row];
      const cards = this.places(row).map((card) => card?.id);
      const id = ids.findLast((each) => cards.includes(each)) ?? -1;
      offset.value = bringRowCardIdIntoView(offset.peek(), cards, id);
    }
  }
}

export const windowsFor = perPlay((play: Play<LastLight>) => new Windows(play));
