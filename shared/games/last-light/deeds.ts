/** What a team has done in a run, which feats ask about. */
import type { Event, State } from "./types.ts";

const COUNTED = [
  "cleared",
  "letGo",
  "scrapped",
  "upgraded",
  "unveiled",
  "grew",
  "burst",
  "brimmed",
  "stirred",
  "thawed",
] as const;

/** A deed that was never done is left out. */
export type Deeds = Partial<
  Record<
    | (typeof COUNTED)[number]
    /** Health lost, and roads taken. */
    | "hurt"
    | "camp"
    | "trader"
    | "event"
    | "danger"
    /** The most of each at one time: progress in a blow, hazards cleared by a move, cards that a seat played in a turn. */
    | "blow"
    | "clears"
    | "chain",
    number
  >
>;

export function withDeeds({ deeds: before, players }: State, events: readonly Event[]): Deeds {
  const deeds = { ...before };
  const add = (deed: keyof Deeds, amount = 1): void => {
    deeds[deed] = (deeds[deed] ?? 0) + amount;
  };
  const top = (deed: keyof Deeds, amount: number): void => {
    if (amount > (deeds[deed] ?? 0)) deeds[deed] = amount;
  };
  for (const event of events) {
    const counted = COUNTED.find((type) => type === event.type);
    if (counted) add(counted);
    if (event.type === "hurt") add("hurt", event.amount);
    if (event.type === "went") add(event.road);
    if (event.type === "struck") top("blow", event.amount);
  }
  top("clears", events.filter(({ type }) => type === "cleared").length);
  top("chain", Math.max(...players.map(({ aside }) => aside.length)));
  return deeds;
}
