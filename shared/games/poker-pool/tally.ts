import { counterOf } from "#shared/games/events.ts";
import type { Event, State } from "./types.ts";

export function tally(events: readonly Event[], { ending }: State): Record<string, number> {
  const count = counterOf(events);
  return {
    shots: count("shot"),
    "cards registered": count("registered"),
    misses: count("missed"),
    scratches: count("scratched"),
    "illegal breaks": events.filter((each) => each.type === "broke" && each.result === "illegal")
      .length,
    Stands: count("stood"),
    "ended in a showdown": Number(ending?.by !== "misses"),
  };
}
