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

export class Windows {
  /** The view that is on the cloth. */
  readonly picture: Signal<View>;
  readonly offsets = { world: signal(0), hand: signal(0) };
  /** The scene sets this, to animate whatever moves a window. */
  slide = (change: () => void): void => change();

  constructor(play: Play<LastLight>) {
    this.picture = signal(play.shown.peek().view);
  }

  of(row: RowName): RowWindow {
    return rowWindowLayout(this.offsets[row].value, cardsIn(this.picture.value, row).length);
  }

  move(row: RowName, direction: RowDirection, by: "page" | "slot"): void {
    const next = by === "page" ? rowWindowPageOffset : rowWindowSlotOffset;
    const offset = this.offsets[row];
    this.slide(() => {
      offset.value = next(offset.peek(), cardsIn(this.picture.peek(), row).length, direction);
    });
  }

  /** Also clamps both windows, which a row that has shrunk needs. */
  bringIntoView(...ids: number[]): void {
    for (const row of ROWS) {
      const offset = this.offsets[row];
      const cards = cardsIn(this.picture.peek(), row).map(({ id }) => id);
      const id = ids.findLast((each) => cards.includes(each)) ?? -1;
      offset.value = bringRowCardIdIntoView(offset.peek(), cards, id);
    }
  }
}

export const windowsFor = perPlay((play: Play<LastLight>) => new Windows(play));
