/** A shot as it is typed: a ball, a pocket, and perhaps a power and spin, as in `Q 3 60 draw left`. */
import { RANKS, rankLabel } from "#shared/cards/cards.ts";
import { aimAt, listedBreak, namedError, shotOf, vectorOf } from "./aims.ts";
import { isAiming, type Shot } from "./moves.ts";
import type { Pot } from "./physics/solver.ts";
import { limitSpin, type Spin } from "./physics/spin.ts";
import type { View } from "./types.ts";

const BALL_NAMES = ["", ...RANKS.map(rankLabel), "W1", "W2"];

const SPINS: Readonly<Record<string, Spin>> = {
  FOLLOW: [0, 1],
  TOP: [0, 1],
  DRAW: [0, -1],
  BACK: [0, -1],
  LEFT: [-1, 0],
  RIGHT: [1, 0],
};

const SHOT =
  /^(?:BREAK|(10|W[12]|[2-9ATJQK]) ([1-6]))(?: (\d{1,3}))?((?: [A-Z]+(?: \d{1,3})?){0,2})$/;

export const typedShot = ({ ball, pocket }: Pot): string[] => [`${BALL_NAMES[ball]} ${pocket + 1}`];

/** Each word may have a percentage after it. Null if one is not a kind of spin. */
function parseSpin(words: string): Spin | null {
  let [side, top] = [0, 0];
  for (const [, word = "", percent = 100] of words.matchAll(/([A-Z]+)(?: (\d+))?/g)) {
    const way = SPINS[word];
    if (!way || Number(percent) > 100) return null;
    side += (way[0] * Number(percent)) / 100;
    top += (way[1] * Number(percent)) / 100;
  }
  return limitSpin([side, top]);
}

function pot(view: View, name: string, pocket: number, power?: number): Shot | null {
  const aim = aimAt(view, BALL_NAMES.indexOf(name.replace("T", "10")), pocket - 1);
  return aim && shotOf(view, aim, power ?? aim.power, namedError(view, aim));
}

function breakAt(view: View, power = 1): Shot | null {
  if (view.phase !== "break") return null;
  const [x, y] = listedBreak(view).vector;
  return { type: "shoot", vector: vectorOf(Math.atan2(y, x), power) };
}

export function parseShot(input: string, view: View): Shot | null {
  const typed = SHOT.exec(
    input
      .toUpperCase()
      .replace(/[\s,%]+/g, " ")
      .trim(),
  );
  if (!typed || !isAiming(view)) return null;
  const [, name, pocket, percent, words = ""] = typed;
  const power = percent ? Number(percent) / 100 : undefined;
  const shot = name ? pot(view, name, Number(pocket), power) : breakAt(view, power);
  const spin = parseSpin(words);
  return shot && spin && { ...shot, ...(words && { spin }) };
}
