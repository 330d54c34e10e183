/** This device's finished games, for its owner's statistics. */
import * as v from "valibot";
import { stored } from "./storage.ts";

const KEPT = 5000;

const Result = v.object({
  /** The address of its replay. */
  path: v.pipe(v.string(), v.regex(/^\/(t|local)\/[\w-]+\/replay\/\d+$/)),
  game: v.string(),
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  won: v.boolean(),
  score: v.pipe(v.number(), v.finite()),
});
export type OwnResult = v.InferOutput<typeof Result>;

const merge = (own: OwnResult[], more: OwnResult[]): OwnResult[] =>
  [...new Map([...more, ...own].map((result) => [result.path, result])).values()]
    .sort((a, b) => a.at - b.at)
    .slice(-KEPT);

/** Oldest first. */
export const results = stored("results", v.array(Result), [], { merge });

export function noteResult(result: OwnResult): void {
  if (!results.peek().some(({ path }) => path === result.path))
    results.value = merge(results.peek(), [result]);
}
