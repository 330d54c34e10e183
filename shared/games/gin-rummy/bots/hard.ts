/** Values each move by the ten cards that it leaves. */
import type { Card } from "#shared/cards/cards.ts";
import type { RatedMove } from "#shared/games/advice.ts";
import { toggle } from "#shared/kit/bots/holdings.ts";
import { best } from "#shared/lists.ts";
import { type HandMove, justTaken, knockLimit, lastDiscard } from "../rules.ts";
import type { View } from "../types.ts";
import { codeOf, Deadwood, holdingsOf } from "./deadwood.ts";
import { KNOCK, levelsOf, PLAY_ON, pointsOf } from "./network.ts";
import { NOTHING, Prospects } from "./prospects.ts";
import { Reading } from "./reading.ts";

export interface Model {
  /** For `Reading`. */
  clues: number[];
  network: number[];
}

/** A move, with what the network was told of it. */
export interface Weighed extends RatedMove<HandMove> {
  inputs: number[];
}

const deadwood = new Deadwood();

/**
 * Rates every move but big gin, or with `slack` only the discards that leave at most that much more
 * deadwood than the best. The pile is worth its best discard.
 */
export function weigh(view: View, model: Model, slack = Number.POSITIVE_INFINITY) {
  const reading = new Reading(view, model.clues);
  const prospects = new Prospects(view, reading);
  const hand = holdingsOf(view.hand);
  const limit = knockLimit(view);

  function discards(cards: readonly Card[]): Weighed[] {
    const most = deadwood.of(hand, true) + slack;
    const weighed: Weighed[] = [];
    for (const card of cards) {
      const code = codeOf(card);
      toggle(hand, 0, code);
      const count = deadwood.of(hand);
      const inputs = count <= most ? prospects.of(hand, code) : null;
      toggle(hand, 0, code);
      if (!inputs) continue;
      const levels = levelsOf(model.network, inputs);
      const value = pointsOf(model.network, levels, PLAY_ON);
      const knock = pointsOf(model.network, levels, KNOCK);
      // Nothing is gained by playing on with gin.
      const playOn = count === 0 ? Math.min(value, knock - 5) : value;
      weighed.push({ move: { type: "discard", card }, value: playOn, inputs });
      if (count <= limit) weighed.push({ move: { type: "knock", card }, value: knock, inputs });
    }
    return weighed;
  }

  if (view.phase === "discard") {
    const taken = justTaken(view);
    return { reading, moves: discards(view.hand.filter((card) => card !== taken)) };
  }
  const inputs = prospects.of(hand, NOTHING);
  const value = pointsOf(model.network, levelsOf(model.network, inputs), PLAY_ON);
  const type = view.phase === "offer" ? "pass" : "draw";
  const moves: Weighed[] = [{ move: { type }, value, inputs }];
  if (type === "draw" && view.discards.length === 1) return { reading, moves };

  const top = codeOf(lastDiscard(view));
  const before = deadwood.of(hand);
  toggle(hand, 0, top);
  // Taking a card that neither melds nor lowers the deadwood is never tried, so two bots cannot stall.
  const after = deadwood.of(hand, true) < before ? discards(view.hand) : [];
  const taking = after.length > 0 ? best(after, (each) => each.value) : null;
  if (taking) moves.push({ ...taking, move: { type: "take" } });
  return { reading, moves };
}
