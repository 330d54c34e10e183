/** Finds cards, hazards, relics and worlds by name. */
import { at, range } from "#shared/lists.ts";
import { COMMON_BOONS, CURSES, LOCKED_BOONS, STARTERS } from "./basics.ts";
import {
  type CardKind,
  type Course,
  coins,
  fork,
  type HazardKind,
  type Keyword,
  on,
  type Rarity,
  type World,
} from "./effects.ts";
import { EVENTS, type Way } from "./events.ts";
import { FIRST_CARDS, FIRST_COURSES, FIRST_HAZARDS } from "./first-edition.ts";
import { LOCKED_RELICS, RELICS, type Relic } from "./relics.ts";
import { PERKS, TRAVELLERS } from "./travellers.ts";
import { upgraded } from "./upgrades.ts";
import { DANGERS, PURSUERS, WANDERERS } from "./wanderers.ts";
import { cinderKiln } from "./worlds/cinder-kiln.ts";
import { clockTower } from "./worlds/clock-tower.ts";
import { fogFen } from "./worlds/fog-fen.ts";
import { giantsStair } from "./worlds/giants-stair.ts";
import { magpieMarket } from "./worlds/magpie-market.ts";
import { mothMill } from "./worlds/moth-mill.ts";
import { rimeFerry } from "./worlds/rime-ferry.ts";
import { starlessDeep } from "./worlds/starless-deep.ts";
import { tideCauseway } from "./worlds/tide-causeway.ts";
import { whisperAbbey } from "./worlds/whisper-abbey.ts";
import { wildOrchard } from "./worlds/wild-orchard.ts";
import { wolfRoad } from "./worlds/wolf-road.ts";

export { PERKS, TRAVELLERS };

/** The rules version that new runs are dealt. */
export const EDITION = 2;

/** From the easiest to the hardest. */
export const WORLDS = {
  wolfRoad,
  mothMill,
  rimeFerry,
  magpieMarket,
  fogFen,
  cinderKiln,
  wildOrchard,
  tideCauseway,
  whisperAbbey,
  clockTower,
  giantsStair,
  starlessDeep,
};

const idsOf = <Table extends object>(table: Table) =>
  Object.keys(table).filter((id): id is keyof Table & string => id in table);

export type WorldId = keyof typeof WORLDS;
export type TravellerId = keyof typeof TRAVELLERS;
export type Perk = keyof typeof PERKS;
export type EventId = keyof typeof EVENTS;
export const WORLD_IDS = idsOf(WORLDS);
export const TRAVELLER_IDS = idsOf(TRAVELLERS);
export const PERK_IDS = idsOf(PERKS);

const CARDS = { ...STARTERS, ...CURSES, ...COMMON_BOONS, ...LOCKED_BOONS, ...FIRST_CARDS };
const HAZARDS = { ...WANDERERS, ...DANGERS, ...PURSUERS, ...FIRST_HAZARDS };
const ALL_RELICS = { ...RELICS, ...LOCKED_RELICS };
export const RELIC_IDS = idsOf(ALL_RELICS);

type KindsOf<Each> = Each extends World ? keyof Each["hazards"] | keyof Each["boons"] : never;
/** Whatever needs a name and a picture. */
export type Kind =
  | KindsOf<(typeof WORLDS)[WorldId]>
  | keyof (typeof CARDS & typeof HAZARDS & typeof ALL_RELICS)
  | TravellerId
  | Perk
  | EventId;

const worlds: World[] = Object.values(WORLDS);
const plainCards = [CARDS, ...worlds.map(({ boons }) => boons)].flatMap((kinds) =>
  Object.entries<CardKind>(kinds),
);
const cards = new Map(
  plainCards.flatMap(([kind, card]): [string, CardKind][] => {
    const better = upgraded(card);
    return better
      ? [
          [kind, card],
          [`${kind}+`, better],
        ]
      : [[kind, card]];
  }),
);
const hazards = new Map(
  [HAZARDS, ...worlds.map((world) => world.hazards)].flatMap((kinds) =>
    Object.entries<HazardKind>(kinds),
  ),
);
const relics = new Map(Object.entries<Relic>(ALL_RELICS));
const events = new Map(Object.entries<Way[]>(EVENTS));

export const CARD_IDS = plainCards.map(([kind]) => kind);
export const HAZARD_IDS = [...hazards.keys()];

function find<Found>(kinds: ReadonlyMap<string, Found>, kind: string): Found {
  const found = kinds.get(kind);
  if (!found) throw new RangeError(`Last Light has no ${kind}`);
  return found;
}

export const cardKind = (kind: string): CardKind => find(cards, kind);
export const hazardKind = (kind: string): HazardKind => find(hazards, kind);
export const relicKind = (kind: string): Relic => find(relics, kind);
export const waysOf = (event: string): Way[] => find(events, event);
export const isRelic = (kind: string): boolean => relics.has(kind);
export const hasKeyword = (kind: string, keyword: Keyword): boolean =>
  hazardKind(kind).keywords?.includes(keyword) ?? false;

/** For the two keywords that are asked of every hazard in every position that a bot weighs. */
function keywordTest(keyword: Keyword): (kind: string) => boolean {
  const kinds = new Set(HAZARD_IDS.filter((kind) => hasKeyword(kind, keyword)));
  return (kind) => kinds.has(kind);
}

export const isBeacon = keywordTest("beacon");
export const isTinyKind = keywordTest("tiny");

export const isUpgraded = (kind: string): boolean => kind.endsWith("+");
export const baseOf = (kind: string): string => (isUpgraded(kind) ? kind.slice(0, -1) : kind);
export const canUpgrade = (kind: string): boolean => cards.has(`${kind}+`);

export const rarityOf = (kind: string): Rarity =>
  (cards.get(kind) ?? relics.get(kind) ?? hazardKind(kind)).rarity ?? "common";

const CHANCES: Record<Rarity, number> = { starter: 0, curse: 0, common: 3, uncommon: 2, rare: 1 };

/** Each kind once for each chance that its rarity gives it. */
export const byRarity = (kinds: readonly string[]): string[] =>
  kinds.flatMap((kind) => range(CHANCES[rarityOf(kind)]).map(() => kind));

function courseOf({ hazards: own, boons, rules, ...world }: World): Course {
  const guests = byRarity(Object.keys(own).filter((kind) => own[kind]?.rarity));
  return {
    ...world,
    rules: [...rules, on("clear", coins(1)), on("act", fork), on("beacon", fork)],
    guests: [...guests, ...guests, ...guests, ...byRarity(Object.keys(WANDERERS))],
    boonLists: [
      { kinds: byRarity(Object.keys(boons)), take: 1 },
      { kinds: byRarity(Object.keys(COMMON_BOONS)), take: 2 },
    ],
  };
}

const COURSES = new Map(WORLD_IDS.map((id) => [id, courseOf(WORLDS[id])]));
const EDITIONS = [new Map([...COURSES, ...Object.entries(FIRST_COURSES)]), COURSES];

/** As much of a run as says what it is dealt from. */
export interface Dealt {
  options: { world: WorldId; short?: boolean };
  edition: number;
}

export const worldOf = ({ options, edition }: Dealt): Course =>
  find(at(EDITIONS, edition - 1), options.world);

/** The boons that belong to the run's world. */
export const boonsOf = (run: Dealt): string[] => [...new Set(at(worldOf(run).boonLists, 0).kinds)];

/** The hazards that belong to the run's world, and what they can bring or become. The Beacon is last. */
export function hazardsOf(run: Dealt): string[] {
  const { copies, guests, straggler, beacon } = worldOf(run);
  const found = new Set([
    ...Object.keys(copies),
    straggler,
    ...guests.filter((kind) => !(kind in WANDERERS)),
  ]);
  for (const kind of found) {
    const { cleared, letGo, stays, struck, fuse, hides = [] } = hazardKind(kind);
    for (const hidden of hides) found.add(hidden);
    for (const effect of [cleared, letGo, stays, struck, fuse?.effects].flat())
      if (effect?.does === "spawn" || effect?.does === "grow") found.add(effect.kind);
  }
  return [...found, beacon];
}
