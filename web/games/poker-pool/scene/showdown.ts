/** The lamp dims, each hand is laid out in turn, and the better one lights up. */
import { signal } from "@preact/signals";
import type { Seat } from "#shared/games/game.ts";
import { sortHand } from "#shared/games/poker-pool/hands.ts";
import type { View } from "#shared/games/poker-pool/types.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { CARD_SOUNDS } from "#web/sound/cards.ts";
import { faceArt } from "#web/stage/cards/faces.ts";
import type { Laid } from "#web/stage/cards/tableau.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { pillArt } from "#web/stage/label.ts";
import type { Script } from "#web/stage/motion.ts";
import { sparks } from "#web/stage/sparks.ts";
import type { Play } from "#web/table/play.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { cueFor } from "../cue.ts";
import { cardBoxes, showdownRows } from "../layout.ts";
import type { PokerPool } from "../types.ts";
import type { Board } from "./board.ts";
import { cardName } from "./hands.ts";
import { Sketch } from "./sketch.ts";
import { POOL_SOUNDS } from "./sounds.ts";

export class Showdown {
  readonly #board: Board;
  readonly #dusk = signal(0);
  /** The seats whose hands are on the cloth. */
  readonly #shown = signal<Seat[]>([]);
  readonly #winner = signal<Seat | null>(null);

  constructor(board: Board, play: Play<PokerPool>) {
    const { stage } = board;
    this.#board = board;
    stage.watch(() => {
      cueFor(play).showingDown.value = this.#dusk.value > 0;
    });
    const veil = new Sketch(stage, DEPTH.cards - 2);
    stage.watch(() => {
      const [dusk, { width, height }] = [this.#dusk.value, stage.viewport.value];
      veil.show((pen) => {
        pen.fillStyle = `rgb(8 8 16 / ${dusk * 0.72})`;
        if (dusk > 0) pen.fillRect(0, 0, width, height);
      });
    });
    const labels = [0, 1].map((seat) => new Drawing(stage, `showdown ${seat}`, DEPTH.plates));
    stage.watch(() => {
      const { hands } = board.picture.value;
      labels.forEach((label, seat) => {
        const [name, hand] = [at(play.names.value, seat), play.text.terms.hand(at(hands, seat))];
        const words = t("{hand} · {name}", { hand, name });
        const won = this.#winner.value === seat;
        const art = won ? pillArt(words, COLOURS.amber, COLOURS.ink) : pillArt(words);
        label.show(this.#shown.value.includes(seat) ? art : null, this.#row(seat).label);
      });
    });
  }

  /** A seat's cards, if they have left its hand for the cloth. */
  laid(seat: Seat): Laid[] | null {
    if (!this.#shown.value.includes(seat)) return null;
    const hand = sortHand(at(this.#board.picture.value.hands, seat));
    const boxes = cardBoxes(this.#row(seat).cards, hand.length);
    const winner = this.#winner.value;
    const toMiddle = ((at(boxes, 1).x - at(boxes, 0).x) * (boxes.length - hand.length)) / 2;
    return hand.map((card, index) => ({
      name: cardName(seat, card),
      art: faceArt(card),
      box: { ...at(boxes, index), x: at(boxes, index).x + toMiddle },
      dimmed: winner !== null && winner !== seat,
      glow: winner === seat ? COLOURS.amber : null,
    }));
  }

  /** Whoever Stood shows first, so that the order gives nothing away. */
  async play(script: Script, { stand, shooter }: View, winner: Seat): Promise<void> {
    const { stage, cards } = this.#board;
    const first = stand?.seat ?? 1 - shooter;
    script.sound(POOL_SOUNDS.showdown);
    await script.tween(450, (share) => {
      this.#dusk.value = share;
    });
    for (const shown of [[first], [first, 1 - first]]) {
      script.sound(CARD_SOUNDS.swap);
      const lay = (): void => {
        this.#shown.value = shown;
      };
      cards.rearrange(script, lay, 340);
      await script.wait(950);
    }
    this.#winner.value = winner;
    script.sound(CARD_SOUNDS.fanfare);
    const row = this.#row(winner).cards;
    for (const x of [row.x, row.x + row.width])
      void sparks(stage, script, { x, y: row.y }, row.height * 0.6, COLOURS.amber);
    await script.wait(1400);
  }

  clear(): void {
    this.#dusk.value = 0;
    this.#shown.value = [];
    this.#winner.value = null;
  }

  #row(seat: Seat): ReturnType<typeof showdownRows>[number] {
    return at(showdownRows(this.#board.stage.viewport.value), this.#board.placeOf(seat));
  }
}
