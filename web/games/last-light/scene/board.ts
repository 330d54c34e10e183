/** The two rows. Only the cards inside a window have game objects. */

import { computed, type ReadonlySignal } from "@preact/signals";
import { facedBy, needIn, seatOf } from "#shared/games/last-light/counts.ts";
import { cardObjection } from "#shared/games/last-light/moves.ts";
import type { HandCard, Hazard, View } from "#shared/games/last-light/types.ts";
import { at } from "#shared/lists.ts";
import { initialOf } from "#shared/text/appearance.ts";
import { speedScale } from "#web/device/settings.ts";
import { type Laid, Tableau } from "#web/stage/cards/tableau.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import type { Script } from "#web/stage/motion.ts";
import type { Stage } from "#web/stage/stage.ts";
import type { Play } from "#web/table/play.ts";
import { COLOURS, SEAT_COLOURS } from "#web/ui/tokens.ts";
import { type Layout, layOut, ROWS, type RowName, slotBox } from "../layout.ts";
import { selectionFor } from "../selection.ts";
import type { Light } from "../types.ts";
import { cardsIn, type Windows, windowsFor } from "../windows.ts";
import { cardArt, hazardArt } from "./faces.ts";

export const nameOf = (id: number): string => `card ${id}`;

export interface Shown extends Laid {
  row: RowName;
  card: HandCard & Hazard;
  /** Whether touching it would go towards a move. */
  lit: boolean;
}

const SLIDE_MS = 240;

export class Board {
  readonly stage: Stage;
  readonly cards: Tableau;
  readonly windows: Windows;
  readonly layout: ReadonlySignal<Layout>;
  readonly shown: ReadonlySignal<Shown[]>;

  constructor(stage: Stage, play: Play<Light>) {
    const windows = windowsFor(play);
    const selection = selectionFor(play);
    this.stage = stage;
    this.cards = new Tableau(stage);
    this.windows = windows;
    this.layout = computed(() =>
      layOut(stage.viewport.value, windows.picture.peek().players.length),
    );
    stage.watch(() => {
      windows.limit.value = this.layout.value.limit;
    });

    const artOf = (view: View, row: RowName, card: HandCard & Hazard) => {
      const { world } = view.options;
      if (row === "hand") return cardArt(card, world, play.text.terms);
      const seat = view.players.length > 1 ? facedBy(card) : null;
      const facing =
        seat === null
          ? null
          : { initial: initialOf(at(play.names.value, seat)), colour: at(SEAT_COLOURS, seat) };
      return hazardArt(card, needIn(view, card.kind), facing, world, play.text.terms);
    };
    this.shown = computed(() =>
      ROWS.flatMap((row) => {
        const view = windows.picture.value;
        const [acting, picked, aiming] = [
          selection.view.value,
          selection.picked.value,
          selection.aiming.value,
        ];
        const { start, end, positions } = windows.of(row);
        return cardsIn(view, row)
          .slice(start, end)
          .map((card, slot): Shown => {
            const chosen = picked?.id === card.id || aiming?.move.targets.includes(card.id);
            const target = selection.targets.value.has(card.id);
            const playable =
              acting !== null && row === "hand" && !cardObjection(acting, seatOf(acting), card);
            const idle = row === "hand" && !playable && !card.frost && !play.staged;
            return {
              row,
              card,
              name: nameOf(card.id),
              art: artOf(view, row, card),
              box: slotBox(this.layout.value, row, at(positions, slot)),
              lit: aiming ? target : playable,
              dimmed: aiming ? !target && !chosen : idle,
              glow: chosen ? COLOURS.ivory : target ? COLOURS.amber : null,
            };
          });
      }),
    );
    stage.watch(() => this.cards.set(this.shown.value));
    windows.slide = (change) => void this.rearrange(stage.motion.aside(speedScale.peek()), change);
  }

  find(id: number): Shown | undefined {
    return this.shown.peek().find(({ card }) => card.id === id);
  }

  /** Makes a change. Cards that stay slide, those that come glide in, and those that go fade. */
  rearrange(script: Script, change: () => void): Promise<void> {
    const before = this.shown.peek();
    const starts = { world: this.windows.of("world").start, hand: this.windows.of("hand").start };
    const boxes = this.cards.rearrange(script, change, SLIDE_MS);
    const drift = (row: RowName): number =>
      (this.windows.of(row).start < starts[row] ? -1 : 1) * this.layout.peek().card.width;
    for (const { name, box, row } of this.shown.peek())
      if (!boxes.has(name))
        void this.cards.get(name)?.slide(script, { ...box, x: box.x + drift(row) }, SLIDE_MS);
    const going = before
      .filter(({ name }) => !this.cards.get(name))
      .map(({ art, box }) => new Drawing(this.stage, "", DEPTH.cards - 1).show(art, box));
    return script.tween(SLIDE_MS, (share) => {
      for (const ghost of going) {
        if (share === 1) ghost.destroy();
        else ghost.pose({ alpha: 1 - share, scale: 1 - share * 0.2 });
      }
    });
  }
}
