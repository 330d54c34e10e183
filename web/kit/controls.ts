/** Touching cards, piles and seats, by finger or by key. */
import { computed } from "@preact/signals";
import type { Card } from "#shared/cards/cards.ts";
import { at } from "#shared/lists.ts";
import { isSame } from "#shared/same.ts";
import { t } from "#shared/text/message.ts";
import { capitalised } from "#shared/text/prose.ts";
import { settings } from "#web/device/settings.ts";
import { type Spot, Spots, sign } from "#web/stage/spots.ts";
import type { Play } from "#web/table/play.ts";
import { text } from "#web/text.ts";
import type { Board } from "./board.ts";
import { type CardGame, type CardTypes, wordingOf } from "./game.ts";
import type { Hand } from "./hand.ts";
import { pileBoxes, pilesOf, seatBoxesOf } from "./lay.ts";
import { countOf, type Picture } from "./picture.ts";

/** Long enough to see whose turn it is before the card goes. */
const ONLY_CARD_MS = 450;

/** Its name, why it is ringed if it is, and what it is worth. */
function cardTip(card: Card, { marked }: Picture, worth: string | undefined): string {
  return [capitalised(text.cards.name(card)), marked?.cards.includes(card) && marked.meaning, worth]
    .filter(Boolean)
    .join("\n");
}

function handSpots<Types extends CardTypes>(
  board: Board<Types>,
  hand: Hand<Types>,
  tipOf: (card: Card) => string,
): Spot[] {
  const { marked } = board.state.value.picture;
  return board.placed.value.flatMap(({ card, name, strip }) => {
    if (!card || !strip) return [];
    const ringed = marked?.cards.includes(card) && marked.meaning;
    const label = [text.cards.name(card), ringed, hand.isChosen(name) && t("chosen")];
    return {
      name,
      box: strip,
      label: label.filter(Boolean).join(", "),
      tip: tipOf(card),
      lit: hand.mayTouch(card),
      press: () => hand.tap({ name, card }),
    };
  });
}

/** Every other card that shows: in the trick, in melds, or by a seat, whose plate lists them too. */
const shownSpots = <Types extends CardTypes>(
  board: Board<Types>,
  tipOf: (card: Card) => string,
): Spot[] =>
  board.placed.value.flatMap(({ card, name, zone, box, strip }) => {
    if (!card || strip || zone.startsWith("pile")) return [];
    const label = t("On the table: {card}", { card: text.cards.name(card) });
    return { ...sign(`shown ${name}`, box, tipOf(card)), label, echo: zone.startsWith("taken") };
  });

function pileSpots<Types extends CardTypes>(
  board: Board<Types>,
  hand: Hand<Types>,
  play: Play<Types>,
  tipOf: (card: Card) => string,
): Spot[] {
  const { picture } = board.state.value;
  return pilesOf(picture).flatMap((pile, index) => {
    const move = hand.offer.value?.moves.find((each) => isSame(each, pile.move));
    const top = pile.faces?.at(-1);
    const boxes = at(pileBoxes(picture, board.layout.value), index);
    /** The top card rises at once, as its face has yet to come from the table. */
    const take = async (taking: Types["move"]): Promise<void> => {
      const placed = board.placed.peek().findLast(({ zone }) => zone === `pile ${pile.name}`);
      const sprite = placed && board.cards.get(placed.name)?.lift(true);
      await play.move(taking);
      sprite?.lift(false);
    };
    return [
      { ...sign(`caption ${pile.name}`, boxes.label, pile.help ?? pile.label), echo: true },
      {
        name: pile.name,
        box: boxes.card,
        label: top ? `${pile.label}, ${text.cards.name(top)}` : pile.label,
        tip: [pile.help, top && tipOf(top)].filter(Boolean).join("\n"),
        lit: Boolean(move),
        press: () => (move ? void take(move) : play.explain(hand.whyIdle())),
      },
    ];
  });
}

/** A touch on a plate says in full what it may have had to shorten. */
function seatSpots<Types extends CardTypes>(board: Board<Types>, play: Play<Types>): Spot[] {
  const { picture } = board.state.value;
  return picture.seats.flatMap((each, seat) => {
    const { plate, tag } = seatBoxesOf(seat, picture, board.layout.value);
    const tip = [
      play.names.value[seat],
      seat === picture.dealer && t("Dealer"),
      each.detail,
      each.tag?.text,
      each.tag?.help,
      t("{count, plural, one {# card} other {# cards}} in hand", { count: countOf(each) }),
      each.taken?.length &&
        t("Has taken: {cards, list}", { cards: each.taken.map(text.cards.name) }),
    ]
      .filter(Boolean)
      .join("\n");
    return [
      sign(`seat ${seat}`, plate, tip),
      ...(tag && each.tag ? [sign(`tag ${seat}`, tag, `${each.tag.text}\n${each.tag.help}`)] : []),
    ];
  });
}

function playOnlyCard<Types extends CardTypes>(board: Board<Types>, hand: Hand<Types>): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  board.stage.watch(() => {
    clearTimeout(timer);
    const [only, another] = hand.offer.value?.moves ?? [];
    const card = another || !hand.picture.value.trick ? undefined : only?.card;
    if (card && settings.playsOnlyCard.value)
      timer = setTimeout(() => hand.put({ name: `card ${card}`, card }), ONLY_CARD_MS);
  });
  board.stage.onDestroy(() => clearTimeout(timer));
}

export function control<Types extends CardTypes>(
  board: Board<Types>,
  hand: Hand<Types>,
  play: Play<Types>,
  { worth }: Pick<CardGame<Types>, "worth">,
): Spots {
  const { stage } = board;
  const spots = new Spots(stage);

  const turn = computed(() => `${play.shown.value.seat} ${play.shown.value.turn}`);
  const offered = computed(() => hand.offer.value && turn.value);
  stage.onDestroy(
    offered.subscribe(() => {
      hand.clear();
      spots.dismissTip();
    }),
  );
  const holder = computed(() => play.latest.value.seat);
  stage.onDestroy(
    holder.subscribe(() => {
      hand.order.value = null;
    }),
  );
  const tipOf = (card: Card): string =>
    cardTip(card, board.state.value.picture, worth?.(card, play.shown.value.view, wordingOf(play)));
  stage.watch(() =>
    spots.set([
      ...handSpots(board, hand, tipOf),
      ...pileSpots(board, hand, play, tipOf),
      ...seatSpots(board, play),
      ...shownSpots(board, tipOf),
    ]),
  );
  stage.watch(() => {
    for (const { card, name, strip } of board.placed.value)
      if (card && strip)
        board.cards.get(name)?.lift(spots.pointed.value === name && hand.mayTouch(card));
  });
  stage.onKey(({ key, shiftKey }) => {
    if (key === "Escape") hand.clear();
    return !shiftKey && spots.steer(key);
  });
  playOnlyCard(board, hand);
  return spots;
}
