/** Playing a card, by touch or by key. */
import type { Card } from "#shared/cards/cards.ts";
import { playOf } from "#shared/games/broken-ark/tricks.ts";
import { suitLed } from "#shared/kit/tricks.ts";
import { Spots } from "#web/stage/spots.ts";
import type { Play } from "#web/table/play.ts";
import { text } from "#web/text.ts";
import { playsOnlyCard } from "../preferences.ts";
import type { Ark } from "../types.ts";
import type { Board } from "./board.ts";

/** Long enough to see whose turn it is before the card goes. */
const ONLY_CARD_MS = 450;

export function control(board: Board, play: Play<Ark>): void {
  const { stage } = board;
  const spots = new Spots(stage);

  function whyNot(): string {
    const { view } = play.shown.peek();
    const led = suitLed(playOf(view));
    if (view.phase === "auction") return play.text.words.refusals["broken-ark/still-bidding"] ?? "";
    if (!board.legal.peek() || !led) return play.text.panels.notYourTurn;
    return play.text.panels.mustFollow(text.cards.suits[led]);
  }

  function press(card: Card): void {
    if (board.legal.peek()?.includes(card)) void play.move({ type: "play", card });
    else play.explain(whyNot());
  }

  stage.watch(() =>
    spots.set(
      board.hand.value.map(({ card, name, strip }) => ({
        name,
        box: strip,
        label: text.cards.name(card),
        lit: board.legal.value?.includes(card) ?? false,
        press: () => press(card),
      })),
    ),
  );
  stage.watch(() => {
    for (const { card, name } of board.hand.value) {
      const pointed = spots.pointed.value === name && board.legal.value?.includes(card);
      const sent = play.sending.value.some((move) => move.type === "play" && move.card === card);
      board.cards.get(name)?.lift(Boolean(pointed) || sent);
    }
  });

  let timer: ReturnType<typeof setTimeout> | undefined;
  stage.watch(() => {
    clearTimeout(timer);
    const [only, another] = board.legal.value ?? [];
    if (only && !another && playsOnlyCard.value) timer = setTimeout(press, ONLY_CARD_MS, only);
  });
  stage.onDestroy(() => clearTimeout(timer));
  stage.onKey((event) => spots.steer(event.key));
}
