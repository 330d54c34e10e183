/** A shot as it is typed: a ball, a pocket and perhaps a power, as in `Q 3 60`. */
import { RANKS, rankLabel } from "#shared/cards/cards.ts";
import { aimAt, shotOf } from "./aims.ts";
import { isAiming, type Shot } from "./moves.ts";
import type { Pot } from "./physics/solver.ts";
import type { View } from "./types.ts";

const BALL_NAMES = ["", ...RANKS.map(rankLabel), "W1", "W2"];

export const typedShot = ({ ball, pocket }: Pot): string[] => [`${BALL_NAMES[ball]} ${pocket + 1}`];

export function parseShot(input: string, view: View): Shot | null {
  const [, name = "", pocket, power] =
    /^(10|W[12]|[2-9ATJQK])[\s,]+([1-6])(?:[\s,]+(\d{1,3})\s*%?)?$/.exec(
      input.trim().toUpperCase(),
    ) ?? [];
  if (!pocket || !isAiming(view)) return null;
  const aim = aimAt(view, BALL_NAMES.indexOf(name.replace("T", "10")), Number(pocket) - 1);
  return aim && shotOf(view, aim, power ? Number(power) / 100 : aim.power);
}
