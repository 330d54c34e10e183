/** Finds cards, hazards and worlds by name. */
import { at } from "#shared/lists.ts";
import { COMMON_BOONS, CURSES, STARTERS } from "./basics.ts";
import type { CardKind, HazardKind, Keyword, World } from "./effects.ts";
import { WORLDS } from "./worlds.ts";

export type WorldId = keyof typeof WORLDS;
export const WORLD_IDS = Object.keys(WORLDS).filter((id): id is WorldId => id in WORLDS);

type KindsOf<Each> = Each extends World ? keyof Each["hazards"] | keyof Each["boons"] : never;
/** Whatever needs a name and a picture. */
export type Kind =
  | KindsOf<(typeof WORLDS)[WorldId]>
  | keyof (typeof STARTERS & typeof COMMON_BOONS & typeof CURSES)
  | typeof BEACON;

export const BEACON = "beacon";

export const worldOf = (id: WorldId): World => WORLDS[id];

const worlds = WORLD_IDS.map(worldOf);
const cards = new Map<string, CardKind>(
  [STARTERS, COMMON_BOONS, CURSES, ...worlds.map(({ boons }) => boons)].flatMap((kinds) =>
    Object.entries(kinds),
  ),
);
const hazards = new Map<string, HazardKind>([
  ...worlds.flatMap((world) => Object.entries(world.hazards)),
  [BEACON, { need: 0, keywords: ["barrier"], letGo: null, acts: [0, 0, 0] }],
]);

function find<Found>(kinds: ReadonlyMap<string, Found>, kind: string): Found {
  const found = kinds.get(kind);
  if (!found) throw new RangeError(`Last Light has no ${kind}`);
  return found;
}

export const cardKind = (kind: string): CardKind => find(cards, kind);
export const hazardKind = (kind: string): HazardKind => find(hazards, kind);
export const hasKeyword = (kind: string, keyword: Keyword): boolean =>
  hazardKind(kind).keywords?.includes(keyword) ?? false;

export const needOf = (kind: string, world: WorldId, seats: number): number =>
  kind === BEACON ? at(WORLDS[world].beacon, seats - 1) : hazardKind(kind).need;

export const boonsOf = (world: WorldId): string[] =>
  Object.keys({ ...WORLDS[world].boons, ...COMMON_BOONS });

/** Each perk, and the sparks that unlock it. */
export const PERKS = { earlyStart: 8, thickCoat: 20, forager: 36 };
export type Perk = keyof typeof PERKS;
export const PERK_IDS = Object.keys(PERKS).filter((id): id is Perk => id in PERKS);
