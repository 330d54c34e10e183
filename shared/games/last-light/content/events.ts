/** What may be met on the road between acts. A traveller must take one of an event's ways. */
import {
  boon,
  coins,
  type Effect,
  energy,
  gain,
  heal,
  hone,
  hurt,
  light,
  relic,
  vigour,
  ward,
} from "./effects.ts";

export interface Way {
  effects: Effect[];
  /** In coins. */
  price?: number;
}

const way = (...effects: Effect[]): Way => ({ effects });
const paid = (price: number, ...effects: Effect[]): Way => ({ effects, price });

export const EVENTS = {
  wayShrine: [way(vigour(-2), relic), way(heal(2))],
  oldSmith: [paid(4, hone(2)), way(hurt(1), hone(1))],
  lamplighter: [paid(3, light(2)), way(light(-1), boon, coins(3))],
  hotSpring: [way(light(-1), heal(6)), way(vigour(1))],
  dicePlayers: [paid(5, boon, boon), way(hurt(2), coins(8))],
  shortCut: [way(hurt(2), light(3)), way(energy(3))],
  openGrave: [way(gain("blister"), gain("dread"), relic), way(coins(3))],
  beekeeper: [way(hurt(1), vigour(3)), paid(2, heal(3))],
  fallenTraveller: [way(boon), way(coins(6))],
  moneylender: [way(gain("debt"), coins(10)), way(energy(2))],
  standingStones: [way(light(-2), hone(3)), way(ward(4), energy(1))],
  ferrywoman: [paid(7, relic), way(heal(1), coins(2))],
} satisfies Record<string, Way[]>;
