import { boonsOf } from "./content/index.ts";
import type { Event, State } from "./types.ts";

export function tally(events: readonly Event[], state: State): Record<string, number> {
  const { turn, ending, deeds } = state;
  const taken = (kind: string): number =>
    events.filter((event) => event.type === "answered" && event.kind === kind).length;
  return {
    turns: turn,
    "lost on health": Number(ending === "health"),
    "lost on light": Number(ending === "light"),
    "lost by overrun": Number(ending === "overrun"),
    "hazards cleared": deeds.cleared ?? 0,
    "hazards let go": deeds.letGo ?? 0,
    "relics found": events.filter(({ type }) => type === "found").length,
    ...Object.fromEntries(boonsOf(state).map((kind) => [`${kind} taken`, taken(kind)])),
  };
}
