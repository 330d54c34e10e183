/** Everything is open but the order of the piles. */

import type { Seat } from "#shared/games/game.ts";
import { range } from "#shared/lists.ts";
import { type Random, shuffle } from "#shared/random/random.ts";
import { lengthOf } from "./counts.ts";
import { actOf } from "./finds.ts";
import { contentsOf, listed } from "./piles.ts";
import type { Player, Run, State, View } from "./types.ts";

/** The run field by field, with each pile in another form. */
const withPiles = <From, To>(run: Run<From>, convert: (pile: From) => To): Run<To> => ({
  options: run.options,
  edition: run.edition,
  turn: run.turn,
  health: run.health,
  maxHealth: run.maxHealth,
  light: run.light,
  soot: run.soot,
  act: run.act,
  deck: convert(run.deck),
  row: run.row,
  players: run.players.map(
    (player): Player<To> => ({
      traveller: player.traveller,
      hand: player.hand,
      drawPile: convert(player.drawPile),
      discards: convert(player.discards),
      aside: convert(player.aside),
      energy: player.energy,
      guards: player.guards,
      freezes: player.freezes,
      steals: player.steals,
      edge: player.edge,
      ward: player.ward,
      gauge: player.gauge,
      coins: player.coins,
      relics: player.relics,
      spent: player.spent,
      offers: player.offers,
      stops: player.stops,
      ended: player.ended,
    }),
  ),
  ending: run.ending,
});

/** Spreading the run would copy it a second time. */
export const view = (state: State, viewer: Seat | null): View =>
  Object.assign(
    withPiles(state, contentsOf),
    { seat: viewer },
    state.ending && { deeds: state.deeds },
  );

/** A state that the view could have come from, for bots and previews to try moves on. */
export function imagine(seen: View, random: Random): State {
  const ids = [...seen.row, ...seen.players.flatMap(({ hand }) => hand)].map(({ id }) => id);
  const acts = range(lengthOf(seen).acts - seen.act).map((ahead) =>
    actOf(seen, seen.act + ahead + 1, seen.players.length, random),
  );
  return {
    ...withPiles(seen, (contents) => shuffle(listed(contents), random)),
    acts,
    unlocked: seen.players.map(() => []),
    deeds: {},
    nextId: Math.max(0, ...ids) + 1,
  };
}
