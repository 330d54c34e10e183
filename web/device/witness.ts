/** What this device saw of each shuffle before its deal, to hold the record to afterwards. */
import * as v from "valibot";
import type { Witness } from "#shared/records/verify.ts";
import { stored } from "./storage.ts";

const KEPT = 200;

const Seen = v.object({ game: v.string(), commitment: v.string(), bytes: v.optional(v.string()) });
const seen = stored("witness", v.array(Seen), [], { portable: false });

/** A game is named by its table and its number there, as in `k7m2pqx9rd/3`. */
export const witnessOf = (game: string): Witness | undefined =>
  seen.peek().find((each) => each.game === game);

/** The first hash counts. A table that showed another later is caught by that. */
export function witnessHash(game: string, commitment: string): void {
  if (!witnessOf(game)) seen.value = [...seen.peek(), { game, commitment }].slice(-KEPT);
}

/** With no bytes, the device has lost its seat, and its share of the shuffle with it. */
export function witnessShare(commitment: string, bytes?: string): void {
  if (!seen.peek().some((each) => each.commitment === commitment && each.bytes !== bytes)) return;
  seen.value = seen
    .peek()
    .map((each) => (each.commitment === commitment ? { ...each, bytes } : each));
}
