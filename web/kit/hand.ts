/** What the viewer may do, and what they have picked up so far. The scene and the buttons share it. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Card } from "#shared/cards/cards.ts";
import { t } from "#shared/text/message.ts";
import { settings } from "#web/device/settings.ts";
import { actingView, type Play } from "#web/table/play.ts";
import { type CardGame, type CardTypes, type Selection, wordingOf } from "./game.ts";
import type { Picture } from "./picture.ts";

export interface Offer<Move> {
  /** Every legal move, unless there is a selection. */
  moves: Move[];
  selection: Selection<Move> | null;
}

/** A card in the hand. With two decks, only its name tells it from its twin. */
export interface Held {
  name: string;
  card: Card;
}

export class Hand<Types extends CardTypes> {
  /** The picture of the moment that the panels show. */
  readonly picture: ReadonlySignal<Picture<Types["move"]>>;
  /** Null when it is not the viewer's turn. */
  readonly offer: ReadonlySignal<Offer<Types["move"]> | null>;
  /** The cards that stand up: those picked for a selection, or one that awaits its second tap. */
  readonly chosen = signal<readonly Held[]>([]);
  /** A card that can be played in several ways, while the viewer is asked which. */
  readonly asking = signal<Card | null>(null);
  /** The order into which the viewer has dragged their cards. */
  readonly order = signal<readonly Card[] | null>(null);

  readonly #game: CardGame<Types>;
  readonly #play: Play<Types>;

  constructor(game: CardGame<Types>, play: Play<Types>) {
    this.#game = game;
    this.#play = play;
    this.picture = computed(() => game.picture(play.shown.value.view, wordingOf(play)));
    // A selection outlasts the moves of others who are choosing at the same time.
    this.offer = computed(() => {
      const view = actingView(play);
      if (view === null) return null;
      const selection = game.selection?.(view, wordingOf(play)) ?? null;
      return { selection, moves: selection ? [] : game.legalMoves(view) };
    });
  }

  movesWith(card: Card): Types["move"][] {
    return this.offer.value?.moves.filter((move) => move.card === card) ?? [];
  }

  mayTouch(card: Card): boolean {
    return Boolean(this.offer.value?.selection) || this.movesWith(card).length > 0;
  }

  isChosen(name: string): boolean {
    return this.chosen.value.some((held) => held.name === name);
  }

  /** Puts everything down, as when the turn or the device passes. */
  clear(): void {
    if (this.chosen.peek().length > 0) this.chosen.value = [];
    this.asking.value = null;
  }

  tap(held: Held): void {
    const selection = this.offer.peek()?.selection;
    const confirms = settings.confirmCard.peek() && this.movesWith(held.card).length === 1;
    if (selection) this.#toggle(held, selection.count);
    else if (confirms && !this.isChosen(held.name)) this.chosen.value = [held];
    else void this.put(held);
  }

  /** Plays a card without a second tap. It settles once the table has answered. */
  async put(held: Held): Promise<void> {
    const [move, another] = this.movesWith(held.card);
    if (this.offer.peek()?.selection) return this.tap(held);
    if (!move) return this.#play.explain(this.#whyNot(held.card));
    if (another) {
      this.asking.value = held.card;
      return;
    }
    this.chosen.value = [held];
    if (!(await this.#play.move(move))) this.clear();
  }

  /** Makes the selection's move, or says how many cards it still needs. */
  confirm({ count, move }: Selection<Types["move"]>): void {
    const cards = this.chosen.peek().map(({ card }) => card);
    if (cards.length === count) void this.#play.move(move(cards));
    else
      this.#play.explain(
        t("{more, plural, one {Choose one more card.} other {Choose # more cards.}}", {
          more: count - cards.length,
        }),
      );
  }

  /** Why a touch that no rule speaks of does nothing. */
  whyIdle(): string {
    const { words } = this.#play.text;
    const view = actingView(this.#play);
    return view === null ? t("Wait for your turn.") : words.status(view, this.#play.names.peek());
  }

  #toggle(held: Held, count: number): void {
    const others = this.chosen.peek().filter(({ name }) => name !== held.name);
    if (this.isChosen(held.name)) this.chosen.value = others;
    else if (others.length < count) this.chosen.value = [...others, held];
    else
      this.#play.explain(
        t("You have chosen {count} already. Touch one of them to put it back.", { count }),
      );
  }

  #whyNot(card: Card): string {
    const view = actingView(this.#play);
    const reason =
      view === null ? undefined : this.#game.whyNot?.(view, card, wordingOf(this.#play));
    return reason ?? this.whyIdle();
  }
}
