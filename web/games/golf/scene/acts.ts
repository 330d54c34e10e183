/** Acts out a move's events. Each step changes the picture, then flies the cards into it. */
import type { Seat } from "#shared/games/game.ts";
import {
  type Column,
  type Face,
  isPaired,
  type Position,
  partnerOf,
} from "#shared/games/golf/grid.ts";
import type { Event, View } from "#shared/games/golf/types.ts";
import { at } from "#shared/lists.ts";
import { CARD_SOUNDS } from "#web/sound/cards.ts";
import { centreOf } from "#web/stage/geometry.ts";
import { EASE, type Script } from "#web/stage/motion.ts";
import { sparks } from "#web/stage/sparks.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import type { Board } from "./board.ts";
import { deal, tally } from "./ceremonies.ts";
import { artOf } from "./picture.ts";
import { GOLF_SOUNDS } from "./sounds.ts";

/** `to` is the view that the move ends in. */
export async function act(board: Board, script: Script, event: Event, to: View): Promise<unknown> {
  switch (event.type) {
    case "dealt":
      return deal(board, script, to);
    case "flipped":
      return turnUp(board, script, event.seat, event.position, event.card);
    case "drew":
      return draw(board, script, to);
    case "took":
      return take(board, script, to);
    case "putBack":
    case "discarded":
      return discard(board, script, event.card);
    case "swapped":
      return swap(board, script, event);
    case "paired":
      return celebrate(board, script, event.seat, event.column);
    case "reshuffled":
      return reshuffle(board, script, event.cards);
    case "knocked":
      script.sound(GOLF_SOUNDS.knock);
      return script.wait(320);
    case "revealed":
      return Promise.all(
        event.cards.map(async ({ position, card }, index) => {
          await script.wait(index * 70);
          await turnUp(board, script, event.seat, position, card);
        }),
      );
    case "wentOut":
      board.change({ finisher: event.seat });
      script.sound(GOLF_SOUNDS.wentOut);
      return Promise.all(at(board.seats, event.seat).cards.map((card) => card.pulse(script, 340)));
    case "scored":
      return tally(board, script, to, event.winners);
    case "declined":
    case "ready":
    case "ended":
      return;
  }
}

/** A mark goes at once when its pair breaks. */
function lay(board: Board, seat: Seat, position: Position, card: Face): void {
  const { grids, marked } = board.picture.value;
  const grid = at(grids, seat).with(position, card);
  const kept = at(marked, seat).filter((column) => isPaired(grid, column));
  board.change({ grids: grids.with(seat, grid), marked: marked.with(seat, kept) });
}

function turnUp(
  board: Board,
  script: Script,
  seat: Seat,
  position: Position,
  card: Face,
): Promise<void> {
  const sprite = board.card(seat, position);
  const back = sprite.art;
  lay(board, seat, position, card);
  script.sound(CARD_SOUNDS.flip);
  return sprite.flip(script, back, 240);
}

function draw(board: Board, script: Script, { held, stock, stockBack }: View): Promise<void> {
  const { piles, picture } = board;
  const leaving = artOf(picture.value.stockBack ?? 0, picture.value.options);
  board.change({ held, stock, stockBack });
  script.sound(CARD_SOUNDS.draw);
  return piles.held.travel(script, piles.stock.box, { ms: 350, leaving, rise: 1.6 });
}

/** The older discards slide along the fan as a card comes (1) or goes (-1). */
function shiftDiscards({ piles: { discards } }: Board, script: Script, by: 1 | -1): void {
  discards.forEach((sprite, depth) => {
    const from = discards[depth - by];
    if (from) void sprite.travel(script, from.box, { ms: 160 });
  });
}

function take(board: Board, script: Script, { held, discards }: View): Promise<void> {
  board.change({ held, discards });
  shiftDiscards(board, script, -1);
  script.sound(CARD_SOUNDS.take);
  return board.piles.held.travel(script, board.topDiscard.box, { ms: 180 });
}

function addDiscard(board: Board, script: Script, card: Face): void {
  board.change({ held: undefined, discards: [...board.picture.value.discards, card] });
  shiftDiscards(board, script, 1);
}

function discard(board: Board, script: Script, card: Face): Promise<void> {
  addDiscard(board, script, card);
  script.sound(CARD_SOUNDS.place);
  return board.topDiscard.travel(script, board.piles.held.box, { ms: 220, rise: 0.5 });
}

function swap(
  board: Board,
  script: Script,
  { seat, position, card, replaced }: Extract<Event, { type: "swapped" }>,
): Promise<unknown> {
  const sprite = board.card(seat, position);
  const wasUp = at(board.picture.value.grids, seat)[position] === replaced;
  const leaving = wasUp ? null : sprite.art;
  lay(board, seat, position, card);
  addDiscard(board, script, replaced);
  script.sound(CARD_SOUNDS.swap);
  return Promise.all([
    sprite.travel(script, board.piles.held.box, { ms: 350, rise: 1, swing: 0.3 }),
    board.topDiscard.travel(script, sprite.box, { ms: 350, rise: 0.6, swing: 0.3, leaving }),
  ]);
}

async function celebrate(board: Board, script: Script, seat: Seat, column: Column): Promise<void> {
  const mark = at(at(board.seats, seat).marks, column);
  script.sound(GOLF_SOUNDS.pair);
  void sparks(board.stage, script, centreOf(mark.box), mark.box.width * 1.5, COLOURS.amber);
  await Promise.all(
    [column, partnerOf(column)].map((position) => board.card(seat, position).pulse(script, 320)),
  );
  const { marked } = board.picture.value;
  board.change({ marked: marked.with(seat, [...at(marked, seat), column]) });
  const { alpha } = mark;
  await script.tween(150, (scale) => mark.pose({ alpha, scale }), EASE.out);
}

function reshuffle(board: Board, script: Script, cards: number): Promise<void> {
  const under = at(board.piles.discards, 1);
  const leaving = under.art;
  board.change({ stock: cards, discards: board.picture.value.discards.slice(-1) });
  script.sound(CARD_SOUNDS.shuffle);
  return board.piles.stock.travel(script, under.box, { ms: 350, leaving, rise: 1 });
}
