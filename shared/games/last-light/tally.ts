import { boonsOf } from "./content/index.ts";
import type { Event, State } from "./types.ts";

export function tally(
  events: readonly Event[],
  { turn, ending, options }: State,
): Record<string, number> {
  const taken = (kind: string): number =>
    events.filter((event) => event.type === "answered" && event.kind === kind).length;
  return {
    turns: turn,
    "lost on health": Number(ending === "health"),
    "lost on light": Number(ending === "light"),
    "lost by overrun": Number(ending === "overrun"),
    "hazards cleared": events.filter(({ type }) => type === "cleared").length,
    "hazards let go": events.filter(({ type }) => type === "letGo").length,
    ...Object.fromEntries(boonsOf(options.world).map((kind) => [`${kind} taken`, taken(kind)])),
  };
}
