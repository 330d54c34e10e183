/**
 * A network with one hidden layer, which says how many points ten cards will win or lose. Each unit
 * has a row of weights: one for each input, then one for playing on and one for knocking.
 */
import { INPUTS } from "./prospects.ts";

export const UNITS = 24;
export const ROW = INPUTS + 2;
export const [PLAY_ON, KNOCK] = [INPUTS, INPUTS + 1];
/** The points that an output of 1 stands for. */
export const POINTS = 20;

export function levelsOf(network: readonly number[], inputs: readonly number[]): number[] {
  const levels: number[] = [];
  for (let unit = 0; unit < UNITS; unit++) {
    let level = 0;
    for (let input = 0, weight = unit * ROW; input < INPUTS; input++, weight++)
      level += (network[weight] ?? 0) * (inputs[input] ?? 0);
    levels.push(Math.max(0, level));
  }
  return levels;
}

export function pointsOf(network: readonly number[], levels: number[], output: number): number {
  let total = 0;
  for (let unit = 0; unit < UNITS; unit++)
    total += (levels[unit] ?? 0) * (network[unit * ROW + output] ?? 0);
  return total * POINTS;
}
