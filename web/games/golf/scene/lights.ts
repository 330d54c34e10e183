/** Lights what may be touched, lifts what is, and previews a swap. */
import type { ReadonlySignal } from "@preact/signals";
import type { Seat } from "#shared/games/game.ts";
import type { Move } from "#shared/games/golf/moves.ts";
import { at } from "#shared/lists.ts";
import { CardSprite } from "#web/stage/cards/sprite.ts";
import { around, centreOf } from "#web/stage/geometry.ts";
import type { Play } from "#web/table/play.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import type { Golf } from "../types.ts";
import type { Board } from "./board.ts";
import { allows, letGo, onCard, onDiscards, onStock } from "./meanings.ts";
import { artOf, cardName } from "./picture.ts";

const PREVIEW_SCALE = 0.84;

/** What stays lifted while a move is on its way to the table. */
function movedBy(move: Move, seat: Seat): string | null {
  if ("position" in move) return cardName(seat, move.position);
  if (move.type === "draw") return "stock";
  if (move.type === "take") return "discards";
  return move.type === "discard" || move.type === "putBack" ? "held" : null;
}

export function showLights(
  board: Board,
  play: Play<Golf>,
  pointed: ReadonlySignal<string | null>,
): void {
  const { stage, piles, seats } = board;
  const preview = new CardSprite(stage, "preview");
  stage.watch(() => {
    const picture = board.picture.value;
    const layout = board.layout.value;
    const { seat } = play.shown.value;
    const pending = play.sending.value.map((move) => movedBy(move, seat ?? 0));
    const light = (sprite: CardSprite, name: string, allowed: boolean): void => {
      sprite.glow(allowed ? COLOURS.amber : null);
      sprite.lift(allowed && (name === pointed.value || pending.includes(name)));
    };
    light(piles.stock, "stock", allows(play, onStock));
    light(board.topDiscard, "discards", allows(play, onDiscards));
    piles.lightEmptyDiscards(allows(play, onDiscards));
    piles.held.lift(pending.includes("held") && allows(play, letGo));

    preview.show(null);
    seats.forEach(({ cards }, owner) => {
      cards.forEach((sprite, position) => {
        const name = cardName(owner, position);
        const allowed = owner === seat && allows(play, onCard(position));
        light(sprite, name, allowed);
        if (!allowed || !picture.held || name !== pointed.value) return;
        const card = at(at(layout.seats, owner).cards, position);
        const size = { width: card.width * PREVIEW_SCALE, height: card.height * PREVIEW_SCALE };
        const { x, y } = centreOf(card);
        // Off centre, so that the index of the card beneath still shows.
        const box = around({ x: x + card.width * 0.17, y: y + card.width * 0.08 }, size);
        preview.show(artOf(picture.held.card, picture.options), box, { turn: 0.13, order: 60 });
      });
    });
  });
}
