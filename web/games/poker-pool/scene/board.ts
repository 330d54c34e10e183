/** The table and its balls. It draws again when they, the size or the zoom change. */

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Seat } from "#shared/games/game.ts";
import { feelOf } from "#shared/games/poker-pool/feel.ts";
import { LENGTH, type Point, tableFor, WIDTH } from "#shared/games/poker-pool/physics/table.ts";
import { CUE } from "#shared/games/poker-pool/spots.ts";
import type { View } from "#shared/games/poker-pool/types.ts";
import { at, range } from "#shared/lists.ts";
import { settings } from "#web/device/settings.ts";
import { Tableau } from "#web/stage/cards/tableau.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { around, type Rect } from "#web/stage/geometry.ts";
import type { Stage } from "#web/stage/stage.ts";
import { type Play, sharesDevice } from "#web/table/play.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { cueFor, sittingOf } from "../cue.ts";
import { type Layout, type Lens, layOut, lensOf, UNZOOMED } from "../layout.ts";
import { holeOf, RAIL } from "../outline.ts";
import type { PokerPool } from "../types.ts";
import { pocketArt, pocketColour, ringArt } from "./art.ts";
import { type BallPose, BallSprite } from "./ball.ts";
import { liningArt, liningSpan, tableArt } from "./table-art.ts";

export const liesOf = ({ balls }: Pick<View, "balls">): (BallPose | null)[] =>
  balls.map((point) => point && { point });

export class Board {
  readonly stage: Stage;
  readonly cards: Tableau;
  readonly picture: Signal<View>;
  /** The balls while they move. At rest they are the picture's. */
  readonly moving = signal<(BallPose | null)[] | null>(null);
  /** Where the shooter has the cue ball, which matters while it is in hand. */
  readonly held = signal<Point | null>(null);
  readonly zoom = signal(UNZOOMED);
  /** The zoom when the last pinch ended. */
  readonly settledZoom = signal(1);
  readonly layout: ReadonlySignal<Layout>;
  readonly lens: ReadonlySignal<Lens>;
  /** Those who are playing. */
  readonly seats: Seat[];

  readonly #near: ReadonlySignal<Seat>;

  constructor(stage: Stage, play: Play<PokerPool>) {
    const { view } = play.shown.peek();
    this.stage = stage;
    this.cards = new Tableau(stage);
    this.picture = signal(view);
    this.seats = view.solo ? [0] : [0, 1];
    // Computed apart, so that the table is not laid out again for every move.
    const watching = computed(() => sittingOf(play).watching);
    this.layout = computed(() =>
      layOut(stage.viewport.value, { alone: Boolean(view.solo), watching: watching.value }),
    );
    this.lens = computed(() => lensOf(this.layout.value, this.zoom.value));
    this.#near = computed(() => (sharesDevice(play) ? 0 : (this.picture.value.seat ?? 0)));
    this.#drawTable(play);
  }

  /** 0 for the viewer's place in the layout, and 1 for the opponent's. */
  placeOf(seat: Seat): number {
    return seat === this.#near.value ? 0 : 1;
  }

  /** A square so many millimetres wide, at a pocket's hole. */
  pocketBox(pocket: number, width: number): Rect {
    return this.#square(holeOf(tableFor(feelOf(this.picture.value)), pocket).centre, width);
  }

  /** On the long rail beside a pocket. */
  verdictBox(pocket: number): Rect {
    const { lip, halfWidth } = holeOf(tableFor(feelOf(this.picture.value)), pocket);
    const x = lip.x + (lip.x > LENGTH / 2 ? -1 : 1) * (halfWidth + 84);
    const width = Math.max(64, 14 / this.lens.value.scale);
    return this.#square([x, lip.y > WIDTH / 2 ? WIDTH + RAIL * 0.6 : -RAIL * 0.6], width);
  }

  #square(centre: Point, width: number): Rect {
    const { toScreen, scale } = this.lens.value;
    return around(toScreen(centre), { width: width * scale, height: width * scale });
  }

  #drawTable(play: Play<PokerPool>): void {
    const { stage } = this;
    const cue = cueFor(play);
    const sharp = computed(() =>
      lensOf(this.layout.value, { ...UNZOOMED, factor: this.settledZoom.value }),
    );
    const table = new Drawing(stage, "table", DEPTH.cloth);
    const pockets = range(6).map((pocket) => new Drawing(stage, `pocket ${pocket}`, DEPTH.marks));
    const linings = range(6).map(() => new Drawing(stage, "", DEPTH.cloth + 2));
    const asked = new Drawing(stage, "pocket in question", DEPTH.marks);
    stage.watch(() => {
      const view = this.picture.value;
      const pot = view.phase === "suit" ? view.resolving?.pots[0] : undefined;
      asked.show(pot ? ringArt(COLOURS.amber) : null, this.pocketBox(pot?.pocket ?? 0, 170));
      const [feel, { upright }] = [feelOf(view), this.layout.value];
      const art = tableArt(feel, upright, cue.overlays.value);
      table.show(art, sharp.value.table).pose({ box: this.lens.value.table });
      view.pockets.forEach((kind, pocket) => {
        const colour = pocketColour(kind, settings.fourColour.value);
        at(pockets, pocket).show(pocketArt(kind, colour), this.pocketBox(pocket, 90));
        const box = this.pocketBox(pocket, liningSpan(tableFor(feel)));
        at(linings, pocket).show(liningArt(feel, upright, pocket, colour), box);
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
}
