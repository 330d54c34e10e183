/** What the coach has taught. Having it teach again begins a new round, which a merge respects. */
import * as v from "valibot";
import { Count } from "#shared/protocol/fields.ts";
import { stored } from "./storage.ts";

const Taught = v.object({ round: Count, ids: v.array(v.pipe(v.string(), v.maxLength(80))) });
type Taught = v.InferOutput<typeof Taught>;

function merge(own: Taught, other: Taught): Taught {
  if (own.round !== other.round) return own.round > other.round ? own : other;
  return { round: own.round, ids: [...new Set([...own.ids, ...other.ids])].sort() };
}

const taught = stored("taught", Taught, { round: 0, ids: [] }, { merge });

export const isTaught = (id: string): boolean => taught.value.ids.includes(id);

export function noteTaught(id: string): void {
  taught.value = merge(taught.peek(), { round: taught.peek().round, ids: [id] });
}

export function teachAgain(): void {
  taught.value = { round: taught.peek().round + 1, ids: [] };
}
