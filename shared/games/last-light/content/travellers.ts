/** Who sets out, and what they bring. */
import { listed } from "../piles.ts";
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

export const TRAVELLERS = {
  wayfarer: {
    deck: listed({ pry: 4, cudgel: 2, pressOn: 1, shove: 1, poultice: 1, takeStock: 1 }),
    knack: { ...on("act", heal(1), hone(1)), shared: true },
  },
  hunter: {
    deck: listed({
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
    deck: listed({ tack: 4, spanner: 3, poultice: 1, takeStock: 2 }),
    knack: { ...onCard(4, energy(1)), shared: true },
  },
  herbalist: {
    deck: listed({ pry: 3, nettles: 1, tonic: 2, cudgel: 2, pressOn: 1, takeStock: 1 }),
    knack: { ...first(on("heal", edge(2))), anyone: true },
  },
  warden: {
    deck: listed({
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
