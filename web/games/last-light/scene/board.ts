/** The two rows. Only the cards inside a window have game objects. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { facedBy, needOf, seatOf } from "#shared/games/last-light/counts.ts";
import { cardObjection } from "#shared/games/last-light/moves.ts";
import type { HandCard, Hazard, View } from "#shared/games/last-light/types.ts";
import { at } from "#shared/lists.ts";
import { initialOf } from "#shared/text/appearance.ts";
import { speedScale } from "#web/device/settings.ts";
import { type Laid, Tableau } from "#web/stage/cards/tableau.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { around, centreOf } from "#web/stage/geometry.ts";
import type { Script } from "#web/stage/motion.ts";
import type { Stage } from "#web/stage/stage.ts";
import type { Play } from "#web/table/play.ts";
import { COLOURS, seatColour } from "#web/ui/tokens.ts";
import { cardArt, hazardArt } from "../art/faces.ts";
import { type Layout, layOut, ROWS, type RowName, slotBox } from "../layout.ts";
import { typeScale } from "../preferences.ts";
import { selectionFor } from "../selection.ts";
import type { LastLight } from "../types.ts";
import { idsIn, type Windows, windowsFor } from "../windows.ts";
import { type Tag, tagsOn } from "./outcomes.ts";

export const nameOf = (id: number): string => `card ${id}`;

export interface Shown extends Laid {
  row: RowName;
  card: HandCard & Hazard;
  /** Whether touching it would go towards a move. */
  lit: boolean;
  tags: Tag[];
}

const SLIDE_MS = 280;

export class Board {
  readonly stage: Stage;
  readonly cards: Tableau;
  readonly windows: Windows;
  readonly layout: ReadonlySignal<Layout>;
  readonly shown: ReadonlySignal<Shown[]>;
  /** Cards that have been hurled or shattered, and keep their places until the rows settle. */
  readonly gone = signal<readonly string[]>([]);

  constructor(stage: Stage, play: Play<LastLight>) {
    const windows = windowsFor(play);
    const selection = selectionFor(play);
    this.stage = stage;
    this.cards = new Tableau(stage);
    this.windows = windows;
    this.layout = computed(() =>
      layOut(stage.viewport.value, windows.picture.peek().players.length, typeScale()),
    );

    const initials = computed(() => play.names.value.map(initialOf));
    const artOf = (view: View, row: RowName, card: HandCard & Hazard, tags: number) => {
      const { world } = view.options;
      if (row === "hand") return cardArt(card, tags);
      const seat = view.players.length > 1 ? facedBy(card) : null;
      const facing =
        seat === null ? null : { initial: at(initials.value, seat), colour: seatColour(seat) };
      return hazardArt(card, needOf(view, card), facing, world, tags);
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
        return windows
          .places(row)
          .slice(start, end)
          .flatMap((card, slot): Shown | [] => {
            if (!card) return [];
            const chosen = picked?.id === card.id || aiming?.move.targets.includes(card.id);
            const target = selection.targets.value.has(card.id);
            const playable =
              acting !== null && row === "hand" && !cardObjection(acting, seatOf(acting), card);
            const idle = row === "hand" && !playable && !card.frost && !play.staged;
            const tags = tagsOn(card, selection);
            return {
              row,
              card,
              name: nameOf(card.id),
              art: artOf(view, row, card, tags.length),
              tags,
              box: slotBox(this.layout.value, row, at(positions, slot), positions.length),
              lit: aiming ? target : playable,
              dimmed: aiming ? !target && !chosen : idle,
              glow: chosen ? COLOURS.ivory : target ? COLOURS.amber : null,
            };
          });
      }),
    );
    stage.watch(() =>
      this.cards.set(this.shown.value.filter(({ name }) => !this.gone.value.includes(name))),
    );
    windows.slide = (change) => void this.rearrange(stage.motion.aside(speedScale.peek()), change);
    // A slide needs the cards to be drawn as it changes them, which inside an effect they are not.
    stage.watch(() => {
      if (!selection.picked.value) queueMicrotask(() => windows.release());
    });
  }

  takeAway(name: string): void {
    this.gone.value = [...this.gone.peek(), name];
  }

  find(id: number): Shown | undefined {
    return this.shown.peek().find(({ card }) => card.id === id);
  }

  /** Makes a change. Cards that stay slide, those that come glide in, and those that go fade. */
  rearrange(script: Script, change: () => void): Promise<void> {
    const before = this.shown.peek().filter(({ name }) => this.cards.get(name));
    const starts = { world: this.windows.of("world").start, hand: this.windows.of("hand").start };
    const known = idsIn(this.windows.picture.peek());
    const boxes = this.cards.rearrange(script, change, SLIDE_MS);
    const drift = (row: RowName): number =>
      (this.windows.of(row).start < starts[row] ? -1 : 1) * this.layout.peek().card.width;
    const { height } = this.stage.viewport.peek();
    const coming = this.shown.peek().filter(({ name }) => !boxes.has(name));
    for (const [order, { name, box, row, card }] of coming.entries()) {
      const sprite = this.cards.get(name);
      // A new hazard comes down the road from the horizon, and a new card up from the pile.
      const origin =
        row === "world"
          ? around({ x: centreOf(box).x, y: box.y - 20 }, { width: 8, height: 12 })
          : { ...box, x: box.x - box.width, y: height };
      if (known.has(card.id))
        void sprite?.slide(script, { ...box, x: box.x + drift(row) }, SLIDE_MS);
      else
        void sprite?.travel(script, origin, {
          ms: SLIDE_MS - 60,
          delay: (60 * order) / coming.length,
          turn: row === "hand" ? -0.3 : 0,
        });
    }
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
