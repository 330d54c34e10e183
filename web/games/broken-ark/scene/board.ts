/** Everything on the cloth. It is drawn again when the picture, the size or a setting changes. */

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Card } from "#shared/cards/cards.ts";
import { scoreBoard } from "#shared/games/broken-ark/scoring.ts";
import { SEATS } from "#shared/games/broken-ark/seats.ts";
import { playOf, tricks } from "#shared/games/broken-ark/tricks.ts";
import { tricksOf } from "#shared/kit/tricks.ts";
import { at } from "#shared/lists.ts";
import { signed } from "#shared/text/figures.ts";
import { Tableau } from "#web/stage/cards/tableau.ts";
import { dealerChipArt } from "#web/stage/label.ts";
import { SeatPlate } from "#web/stage/plate.ts";
import type { Stage } from "#web/stage/stage.ts";
import { actingView, type Play } from "#web/table/play.ts";
import { type Layout, layOut, needsOf, placeOf } from "../layout.ts";
import type { Ark } from "../types.ts";
import { bottomOf, type Held, layHand, layTable, type Picture } from "./picture.ts";

export class Board {
  readonly stage: Stage;
  readonly cards: Tableau;
  readonly picture: Signal<Picture>;
  readonly layout: ReadonlySignal<Layout>;
  /** The cards that the viewer may play now, or null when they are not to play. */
  readonly legal: ReadonlySignal<readonly Card[] | null>;
  readonly hand: ReadonlySignal<Held[]>;

  constructor(stage: Stage, play: Play<Ark>) {
    this.stage = stage;
    this.cards = new Tableau(stage);
    this.picture = signal({ view: play.shown.peek().view, trick: "gone" });
    this.layout = computed(() => layOut(stage.viewport.value, needsOf(this.picture.value.view)));
    this.legal = computed(() => {
      const view = actingView(play);
      return view?.phase === "play" ? tricks.playable(view.hand, playOf(view)) : null;
    });
    this.hand = computed(() =>
      layHand(this.picture.value.view, this.layout.value, this.legal.value),
    );
    stage.watch(() =>
      this.cards.set([...layTable(this.picture.value, this.layout.value), ...this.hand.value]),
    );

    const plates = SEATS.map((seat) => new SeatPlate(stage, play, seat));
    const { terms, panels } = play.text;
    stage.watch(() => {
      const { view, trick } = this.picture.value;
      const counted = trick === "lying" ? { ...view, played: view.played.slice(0, -4) } : view;
      const { won } = tricksOf(playOf(counted));
      const scores = scoreBoard(counted, view.options).cards;
      const bidding = view.phase === "auction";
      plates.forEach((plate, seat) => {
        const name = at(terms.seats, seat);
        const tricks = won.filter(({ winner }) => winner === seat).length;
        plate.show(at(this.layout.value.places, placeOf(seat, bottomOf(view))).plate, {
          active: trick === "gone" && view.phase !== "scored" && view.due.includes(seat),
          score: bidding ? "" : signed(at(scores, seat).score),
          detail: bidding ? name : panels.plate(name, tricks),
          brief: bidding ? name : panels.briefPlate(name, tricks),
          chips: bidding && seat === view.dealer ? [dealerChipArt(panels.dealerMark)] : [],
        });
      });
    });
  }
}
