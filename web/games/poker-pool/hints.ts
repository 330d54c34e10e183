/** For whoever has skipped the tutorial: one line on each thing, until they have done it twice. */
import { choicesOf, isAiming } from "#shared/games/poker-pool/moves.ts";
import type { View } from "#shared/games/poker-pool/types.ts";
import { practice, tutorialDone } from "./preferences.ts";

type Hint = "aim" | "endTurn" | "stand";

const ENOUGH = 2;

export function hintFor(view: View): Hint | null {
  if (tutorialDone.value || !isAiming(view)) return null;
  const open: Hint[] = [
    "aim",
    ...choicesOf(view).flatMap(({ type }) => (type === "stand" || type === "endTurn" ? type : [])),
  ];
  return open.find((hint) => (practice.value[hint] ?? 0) < ENOUGH) ?? null;
}

/** Any move made under a hint counts as having done the thing. */
export function practise(view: View): void {
  const hint = hintFor(view);
  if (hint) practice.value = { ...practice.value, [hint]: (practice.value[hint] ?? 0) + 1 };
}
