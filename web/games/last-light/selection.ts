/** The move that the viewer is putting together: a card, its option, and its targets. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { cardKind } from "#shared/games/last-light/content/index.ts";
import { facedBy, handOf, seatOf } from "#shared/games/last-light/counts.ts";
import {
  cardObjection,
  legalMoves,
  type Move,
  objection,
  type PlayMove,
} from "#shared/games/last-light/moves.ts";
import { isWasted, preview } from "#shared/games/last-light/preview.ts";
import { chosenIn, type Slot, slotsOf } from "#shared/games/last-light/targets.ts";
import type { HandCard, View } from "#shared/games/last-light/types.ts";
import { CARD_SOUNDS } from "#web/sound/cards.ts";
import { playSound } from "#web/sound/sound.ts";
import { actingView, type Play, perPlay } from "#web/table/play.ts";
import { confirmation } from "./preferences.ts";
import type { LastLight } from "./types.ts";

interface Aiming {
  card: HandCard;
  move: PlayMove;
  slots: Slot[];
  /** Whether it is a sweep with more than one seat to choose from. */
  sweeps: boolean;
}

export class Selection {
  /** A card or a hazard. A card with two options has none until one is chosen. */
  readonly picked = signal<{ id: number; option: number | null; targets: number[] } | null>(null);
  /** A move that is waiting for a yes. */
  readonly asking = signal<Move | null>(null);
  /** The card or target under the pointer, or End turn. */
  readonly pointed = signal<number | "endTurn" | null>(null);
  readonly view: ReadonlySignal<View | null>;
  readonly aiming: ReadonlySignal<Aiming | null>;
  /** What a touch would add to the move. */
  readonly targets: ReadonlySignal<ReadonlySet<number>>;

  readonly #play: Play<LastLight>;

  constructor(play: Play<LastLight>) {
    this.#play = play;
    this.view = computed(() => actingView(play));
    this.aiming = computed((): Aiming | null => {
      const [view, picked] = [this.view.value, this.picked.value];
      const card = view && handOf(view).find(({ id }) => id === picked?.id);
      if (!view || !card || !picked || picked.option === null) return null;
      const effects = cardKind(card.kind).options[picked.option] ?? [];
      const slots = slotsOf(view, seatOf(view), card, effects);
      // Another player may have cleared a target meanwhile.
      const targets = slots.flatMap((slot) => chosenIn(slot, picked.targets));
      const sweeps = view.players.length > 1 && effects.some(({ does }) => does === "sweep");
      return {
        card,
        slots,
        sweeps,
        move: { type: "play", card: card.id, option: picked.option, targets },
      };
    });
    this.targets = computed((): ReadonlySet<number> => {
      const aiming = this.aiming.value;
      const swept = aiming?.sweeps
        ? (this.view.value?.row.filter((each) => facedBy(each) !== null) ?? [])
        : [];
      return new Set(
        [...(aiming?.slots.flatMap(({ among }) => among) ?? []), ...swept].map(({ id }) => id),
      );
    });
  }

  /** The move as it would be with this target too. A full slot gives up its oldest. */
  withTarget(id: number): PlayMove | null {
    const aiming = this.aiming.value;
    const hazard = this.view.value?.row.find((each) => each.id === id);
    if (!aiming || !this.targets.value.has(id)) return null;
    const { move, slots, sweeps } = aiming;
    if (sweeps && hazard) return { ...move, swept: hazard.faces ?? 0 };
    return {
      ...move,
      targets: slots.flatMap((slot) =>
        chosenIn(slot, [...new Set([...move.targets, id])]).slice(-slot.most),
      ),
    };
  }

  cancel(): void {
    this.picked.value = null;
    this.asking.value = null;
  }

  press(id: number): void {
    const { panels, words } = this.#play.text;
    const [view, picked] = [this.view.peek(), this.picked.peek()];
    if (!view) return this.#play.explain(panels.aim.ended);
    if (picked?.id === id) return this.cancel();
    if (picked && this.targets.peek().has(id)) return this.#target(id);
    const card = handOf(view).find((each) => each.id === id);
    if (!card && this.aiming.peek()) return this.#play.explain(panels.aim.notTarget);
    const code = card
      ? cardObjection(view, seatOf(view), card)
      : objection(view, seatOf(view), { type: "letGo", hazard: id });
    if (code) return this.#play.explain(words.refusals[code] ?? "");
    // While one card is aimed the others are dimmed, so a touch only changes it for another.
    const lit = !this.aiming.peek();
    this.picked.value = { id, option: null, targets: [] };
    playSound(CARD_SOUNDS.take);
    if (!card || cardKind(card.kind).options.length > 1) return;
    if (lit) this.choose(0);
    else this.#aim(0);
  }

  choose(option: number): void {
    this.#aim(option);
    if (!this.aiming.peek()?.sweeps) this.#sendIfFull();
  }

  #aim(option: number): void {
    const id = this.picked.peek()?.id;
    if (id === undefined) return;
    this.picked.value = { id, option, targets: [] };
    const slots = this.aiming.peek()?.slots ?? [];
    if (slots.some(({ least, among }) => among.length < least)) {
      this.cancel();
      return this.#play.explain(this.#play.text.panels.aim.noTarget);
    }
    // Nobody would rather stay frozen, so where there is no choice it is made for them.
    const obvious = slots.flatMap(({ does, among, most }) =>
      does === "thaw" && among.length <= most ? among : [],
    );
    this.picked.value = { id, option, targets: obvious.map((card) => card.id) };
  }

  /** Makes a move, after asking if the settings say so. */
  attempt(move: Move): void {
    const view = this.view.peek();
    if (!view) return;
    if (move.type === "play" && isWasted(view, seatOf(view), move)) {
      this.cancel();
      return this.#play.explain(this.#play.text.panels.aim.wasted);
    }
    const ask =
      confirmation.peek() === "always" || (confirmation.peek() === "risky" && isRisky(view, move));
    if (ask) this.asking.value = move;
    else this.send(move);
  }

  send(move: Move): void {
    this.cancel();
    void this.#play.move(move);
  }

  #target(id: number): void {
    const [picked, move] = [this.picked.peek(), this.withTarget(id)];
    if (!picked || !move) return;
    if (move.swept !== undefined) return this.attempt(move);
    const dropped = picked.targets.includes(id);
    this.picked.value = {
      ...picked,
      targets: dropped ? picked.targets.filter((each) => each !== id) : move.targets,
    };
    if (!dropped) this.#sendIfFull();
  }

  #sendIfFull(): void {
    const aiming = this.aiming.peek();
    const full = (slot: Slot): boolean =>
      chosenIn(slot, aiming?.move.targets ?? []).length >= Math.min(slot.most, slot.among.length);
    if (aiming?.slots.every(full)) this.attempt(aiming.move);
  }
}

/** Whether a card in hand could still clear something by itself. */
export const couldClear = (view: View): boolean =>
  legalMoves(view).some(
    (move) => move.type === "play" && preview(view, seatOf(view), move).cleared.length > 0,
  );

/** Letting go has its own button, with its price beside it, so only a fatal one is asked about. */
function isRisky(view: View, move: Move): boolean {
  const { health, ending } = preview(view, seatOf(view), move);
  if (ending) return ending !== "won";
  return move.type === "endTurn" && (health < 0 || couldClear(view));
}

export const selectionFor = perPlay((play: Play<LastLight>) => new Selection(play));
