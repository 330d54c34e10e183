/** Golf's options as the named rules that players talk about. */
import type { HouseRules } from "#shared/games/golf/options.ts";
import { SCORE_RULES } from "#shared/games/golf/scoring.ts";
import type { GolfText } from "#shared/games/golf/text/index.ts";

/** Every option that is simply on or off, under the heading that it is shown with. */
export const SWITCHES = {
  turns: ["flipAsAction", "knockEarly"],
  values: ["superKings", "tenPenny", "oneEyedJacks", "negativePairsKeepValue"],
  bonuses: SCORE_RULES,
} as const;

export type Switch = (typeof SWITCHES)[keyof typeof SWITCHES][number];
export type RuleKey = Switch | "initialFlips" | "flipMode" | "jokers";

export interface NamedRule {
  key: RuleKey;
  name: string;
  help: string;
}

/** The rules that differ from the plain game. */
export function activeRules(rules: HouseRules, { options: words }: GolfText): NamedRule[] {
  const { initialFlips, flipMode = "never", jokers = "none" } = rules;
  const active: NamedRule[] = [];
  if (initialFlips === 0 || initialFlips === 1)
    active.push({ key: "initialFlips", ...words.initialFlips.rules[initialFlips] });
  if (flipMode !== "never") active.push({ key: "flipMode", ...words.flipMode.modes[flipMode] });
  if (jokers !== "none") active.push({ key: "jokers", ...words.jokers.modes[jokers] });
  for (const key of Object.values(SWITCHES).flat())
    if (rules[key]) active.push({ key, ...words.switches[key] });
  return active;
}
