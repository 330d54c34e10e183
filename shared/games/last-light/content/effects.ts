/** The words in which every card and hazard is written. A new world needs nothing else. */
export type Keyword = "beast" | "barrier" | "tiny" | "spiked";

/** `base`, plus a count divided by `per` and rounded down. */
export interface Amount {
  base: number;
  count?: "tiny" | "frozen" | "debts";
  per?: number;
}

type Plain =
  | "repel"
  | "scrap"
  | "thaw"
  | "draw"
  | "deal"
  | "energy"
  | "guard"
  | "heal"
  | "hurt"
  | "freeze"
  | "steal";

export type Effect =
  | { does: "strike" | "sweep"; amount: Amount; bonus?: { keyword: Keyword; extra: number } }
  | { does: Plain; amount: Amount }
  | { does: "spawn"; amount: Amount; kind: string }
  | { does: "gain"; kind: string }
  | { does: "boon" | "leave" };

export interface CardKind {
  cost: number;
  /** The player picks one. Its effects apply from left to right. */
  options: Effect[][];
  once?: true;
}

export interface HazardKind {
  need: number;
  keywords?: Keyword[];
  cleared?: Effect[];
  /** Null for a hazard that can never be let go. */
  letGo?: Effect[] | null;
  stays?: Effect[];
  /** Its copies in each act, for each seat. */
  acts: readonly [number, number, number];
}

export interface World {
  /** The Beacon's need, for one to four seats. */
  beacon: readonly [number, number, number, number];
  straggler: string;
  hazards: Record<string, HazardKind>;
  boons: Record<string, CardKind>;
  /** The sparks that unlock it. */
  sparks: number;
  /** The share of solo runs that the best bot should win. */
  band: readonly [number, number];
}

const amountOf = (amount: number | Amount): Amount =>
  typeof amount === "number" ? { base: amount } : amount;

const plain =
  (does: Plain) =>
  (amount: number | Amount): Effect => ({ does, amount: amountOf(amount) });

const blow =
  (does: "strike" | "sweep") =>
  (amount: number | Amount, keyword?: Keyword, extra = 1): Effect => ({
    does,
    amount: amountOf(amount),
    ...(keyword && { bonus: { keyword, extra } }),
  });

export const strike = blow("strike");
export const sweep = blow("sweep");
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
export const spawn = (count: number, kind: string): Effect => ({
  does: "spawn",
  amount: { base: count },
  kind,
});
export const gain = (kind: string): Effect => ({ does: "gain", kind });
export const boon: Effect = { does: "boon" };
export const leave: Effect = { does: "leave" };

export const card = (cost: number, ...effects: Effect[]): CardKind => ({
  cost,
  options: [effects],
});
export const once = (kind: CardKind): CardKind => ({ ...kind, once: true });
