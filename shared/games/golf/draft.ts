import type { Random } from "#shared/random/random.ts";
import type { Event, State } from "./types.ts";

/**
 * A move in the making. `state` is a shallow copy whose fields may be replaced, while what they
 * point to stays read-only, so the state that the move began from never changes.
 */
export interface Draft {
  state: { -readonly [Field in keyof State]: State[Field] };
  events: Event[];
  random: Random;
}
