/** The words in which every card, hazard and relic is written. A new world needs nothing else. */
export type Keyword =
  "beast" | "barrier" | "tiny" | "spiked" | "pack" | "armoured" | "lasting" | "beacon";

export type Rarity = "starter" | "common" | "uncommon" | "rare" | "curse";

/** Each is read for one seat, by `countOf`. */
export type Count =
  | "tiny"
  | "frozen"
  | "debts"
  | "curses"
  | "crowd"
  | "pack"
  | "veiled"
  | "fuses"
  | "gauge"
  | "played"
  | "energy"
  | "coins"
  | "relics"
  | "wounds"
  | "dark";

/** `base`, plus a count that is divided by `per` and rounded down. A `per` below 0 takes it away. */
export interface Amount {
  base: number;
  count?: Count;
  per?: number;
}

type Plain =
  | "repel"
  | "scrap"
  | "thaw"
  | "draw"
  | "deal"
  | "guard"
  | "heal"
  | "hurt"
  | "freeze"
  | "steal"
  | "edge"
  | "ward"
  | "delay"
  | "hone"
  // These may also be below 0.
  | "energy"
  | "coins"
  | "gauge"
  | "light"
  | "vigour";

export interface Blow {
  does: "strike" | "sweep" | "lob";
  amount: Amount;
  bonus?: { keyword: Keyword; extra: number };
}

export type Effect =
  | Blow
  | { does: Plain; amount: Amount }
  | { does: "spawn"; amount: Amount; kind: string }
  | { does: "gain" | "take" | "upgrade" | "forget" | "keep" | "grow"; kind: string }
  | { does: "boon" | "relic" | "fork" | "leave" | "unveil" | "ripen" | "mark" };

export interface CardKind {
  cost: number;
  /** The player picks one. Its effects apply from left to right. */
  options: Effect[][];
  rarity: Rarity;
  once?: true;
  /** It stays in hand when the turn ends. */
  kept?: true;
  /** What it does by itself, as it is drawn. */
  drawn?: Effect[];
}

export interface HazardKind {
  need: number;
  /** Added to its need, as the table now stands. */
  plus?: Amount;
  /** Without one it is common. The others are guests: a run meets only some of them. */
  rarity?: "uncommon" | "rare";
  keywords?: Keyword[];
  cleared?: Effect[];
  /** Null for a hazard that can never be let go. */
  letGo?: Effect[] | null;
  stays?: Effect[];
  /** After a blow that does not clear it. */
  struck?: Effect[];
  /** For a Beacon, as it comes. */
  arrives?: Effect[];
  /** After so many turns it goes off and leaves. A Beacon starts counting again. */
  fuse?: { turns: number; effects: Effect[] };
  /** It is Veiled, and turns out to be one of these. Which one is not drawn until then. */
  hides?: string[];
}

export type Trigger =
  | "found"
  | "dawn"
  | "dusk"
  | "play"
  | "strike"
  | "clear"
  | "letGo"
  | "heal"
  | "hurt"
  | "scrap"
  | "take"
  | "act"
  | "beacon"
  | "brim";

export interface Hook {
  /** `found` is when the rule begins: on finding a relic, or else on setting out. */
  when: Trigger;
  effects: Effect[];
  /** Only the first time in each turn. */
  first?: true;
  /** Only while a count lies within these bounds. */
  only?: { count: Count; least?: number; most?: number };
  /** In co-op, anyone's deed sets it off. */
  anyone?: true;
  /** In co-op, the next seat has the effects too. */
  shared?: true;
}

export interface Passive {
  /**
   * `bonus` adds to blows on a keyword, `hand` to the hand limit, `need` to the Beacon's and `toll`
   * to a trader's prices. `carry` passes a blow's surplus along the row, `file` lets strikes reach
   * only the front, and `gloves` blunts spikes. From the act that `harden` names, hazards need 1 more.
   */
  always: "bonus" | "hand" | "need" | "toll" | "carry" | "file" | "gloves" | "harden";
  extra: number;
  keyword?: Keyword;
}

/** What lasts a whole run: a relic, a knack, a perk, a world's way or a difficulty. */
export type Rule = Hook | Passive;

export interface World {
  beacon: string;
  /** The Beacon's need, for one to four seats. */
  needs: readonly [number, number, number, number];
  straggler: string;
  /** The hazards of every run: their copies in each act, for each seat. */
  copies: Record<string, readonly [number, number, number]>;
  /** The kinds that this world brings to the game. */
  hazards: Record<string, HazardKind>;
  boons: Record<string, CardKind>;
  rules: Rule[];
  /** On reaching its limit, a seat's gauge empties and sets off `brim`. */
  gauge?: { limit: number };
}

export const counted = (count: Count, base = 0, per = 1): Amount => ({ base, count, per });

const amountOf = (amount: number | Amount): Amount =>
  typeof amount === "number" ? { base: amount } : amount;

const plain =
  (does: Plain) =>
  (amount: number | Amount): Effect => ({ does, amount: amountOf(amount) });

const blow =
  (does: Blow["does"]) =>
  (amount: number | Amount, keyword?: Keyword, extra = 1): Effect => ({
    does,
    amount: amountOf(amount),
    ...(keyword && { bonus: { keyword, extra } }),
  });

export const strike = blow("strike");
export const sweep = blow("sweep");
export const lob = blow("lob");
export const repel = plain("repel");
export const scrap = plain("scrap");
export const thaw = plain("thaw");
export const draw = plain("draw");
export const deal = plain("deal");
export const energy = plain("energy");
export const guard = plain("guard");
export const heal = plain("heal");
export const hurt = plain("hurt");
export const freeze = plain("freeze");
export const steal = plain("steal");
export const edge = plain("edge");
export const ward = plain("ward");
export const delay = plain("delay");
export const hone = plain("hone");
export const coins = plain("coins");
export const gauge = plain("gauge");
export const light = plain("light");
export const vigour = plain("vigour");
export const spawn = (count: number, kind: string): Effect => ({
  does: "spawn",
  amount: { base: count },
  kind,
});
export const gain = (kind: string): Effect => ({ does: "gain", kind });
export const grow = (kind: string): Effect => ({ does: "grow", kind });
export const boon: Effect = { does: "boon" };
export const relic: Effect = { does: "relic" };
export const fork: Effect = { does: "fork" };
export const leave: Effect = { does: "leave" };
export const unveil: Effect = { does: "unveil" };
export const ripen: Effect = { does: "ripen" };
export const mark: Effect = { does: "mark" };

const cardOf =
  (rarity: Rarity) =>
  (cost: number, ...effects: Effect[]): CardKind => ({ cost, options: [effects], rarity });

export const starter = cardOf("starter");
export const common = cardOf("common");
export const uncommon = cardOf("uncommon");
export const rare = cardOf("rare");
export const curse = cardOf("curse");
export const once = (kind: CardKind): CardKind => ({ ...kind, once: true });
export const kept = (kind: CardKind): CardKind => ({ ...kind, kept: true });
export const whenDrawn = (kind: CardKind, ...drawn: Effect[]): CardKind => ({ ...kind, drawn });
export const orElse = (kind: CardKind, ...effects: Effect[]): CardKind => ({
  ...kind,
  options: [...kind.options, effects],
});

export const on = (when: Trigger, ...effects: Effect[]): Hook => ({ when, effects });
export const first = (hook: Hook): Hook => ({ ...hook, first: true });
export const atLeast = (least: number, count: Count, hook: Hook): Hook => ({
  ...hook,
  only: { count, least },
});
export const withNo = (count: Count, hook: Hook): Hook => ({ ...hook, only: { count, most: 0 } });
export const onCard = (nth: number, ...effects: Effect[]): Hook => ({
  when: "play",
  effects,
  only: { count: "played", least: nth, most: nth },
});
export const always = (does: Passive["always"], extra = 1, keyword?: Keyword): Passive => ({
  always: does,
  extra,
  ...(keyword && { keyword }),
});

/** Its need is its world's. It is a Barrier, and cannot be let go, swept or repelled. */
export const finale = ({ keywords = [], ...ways }: Partial<HazardKind>): HazardKind => ({
  ...ways,
  need: 0,
  keywords: ["beacon", "barrier", ...keywords],
  letGo: null,
});

/** A world as one edition of the rules deals it. */
export interface Course extends Omit<World, "hazards" | "boons"> {
  /** Each act draws some of these for each seat. A kind is listed once for each chance that it has. */
  guests: string[];
  /** An offer takes so many different kinds from each. Here too a kind is listed once for each chance. */
  boonLists: { kinds: string[]; take: number }[];
}
