import * as v from "valibot";
import { stored } from "./storage.ts";

const union = (own: string[], more: string[]): string[] => [...new Set([...own, ...more])].sort();

/** Each is `GAME/FEAT`. */
export const earnedFeats = stored("feats", v.array(v.pipe(v.string(), v.maxLength(80))), [], {
  merge: union,
});

export const hasFeat = (game: string, id: string): boolean =>
  earnedFeats.value.includes(`${game}/${id}`);

export function noteFeat(game: string, id: string): void {
  earnedFeats.value = union(earnedFeats.peek(), [`${game}/${id}`]);
}
