import { counterOf } from "#shared/games/events.ts";
import type { Event, State } from "./types.ts";

export function tally(events: readonly Event[], final: State): Record<string, number> {
  const count = counterOf(events);
  let finisher = 0;
  let wonByFinisher = 0;
  for (const event of events) {
    if (event.type === "wentOut") finisher = event.seat;
    if (event.type === "scored" && event.winners.includes(finisher)) wonByFinisher++;
  }
  return {
    holes: final.hole,
    "holes won by the finisher": wonByFinisher,
    swaps: count("swapped"),
    "pairs made": count("paired"),
    knocks: count("knocked"),
    reshuffles: count("reshuffled"),
  };
}
