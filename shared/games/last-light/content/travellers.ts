/** Who sets out, and what they bring. */
import { range } from "#shared/lists.ts";
import {
  boon,
  coins,
  edge,
  energy,
  first,
  gain,
  type Hook,
  heal,
  hone,
  light,
  mark,
  on,
  onCard,
  relic,
  vigour,
  ward,
} from "./effects.ts";

export interface Traveller {
  deck: string[];
  knack: Hook;
}

const deckOf = (copies: Record<string, number>): string[] =>
  Object.entries(copies).flatMap(([kind, count]) => range(count).map(() => kind));

export const TRAVELLERS = {
  wayfarer: {
    deck: deckOf({ pry: 4, cudgel: 2, pressOn: 1, shove: 1, poultice: 1, takeStock: 1 }),
    knack: { ...on("act", heal(1), hone(1)), shared: true },
  },
  hunter: {
    deck: deckOf({
      shortbow: 4,
      snare: 1,
      tack: 1,
      pressOn: 1,
      shove: 1,
      poultice: 1,
      takeStock: 1,
    }),
    knack: first(on("strike", mark)),
  },
  tinker: {
    deck: deckOf({ tack: 4, spanner: 3, poultice: 1, takeStock: 2 }),
    knack: { ...onCard(4, energy(1)), shared: true },
  },
  herbalist: {
    deck: deckOf({ pry: 3, nettles: 1, tonic: 2, cudgel: 2, pressOn: 1, takeStock: 1 }),
    knack: { ...first(on("heal", edge(2))), anyone: true },
  },
  warden: {
    deck: deckOf({
      pry: 3,
      shieldBash: 2,
      ironMace: 1,
      cudgel: 1,
      pressOn: 1,
      shove: 1,
      takeStock: 1,
    }),
    knack: { ...first(on("letGo", ward(1))), shared: true },
  },
} satisfies Record<string, Traveller>;

export const PERKS = {
  earlyStart: on("found", energy(2)),
  thickCoat: on("found", vigour(2)),
  forager: on("found", boon),
  savings: on("found", coins(6)),
  longDusk: on("found", light(2)),
  wellKept: on("found", hone(1)),
  inheritance: on("found", relic, gain("blister")),
};
