import { sum } from "#shared/lists.ts";

/** A figure with its 95% confidence interval, which is null where one sample cannot give it. */
export interface Estimate {
  value: number;
  interval: [low: number, high: number] | null;
}

const Z = 1.959964;

/** A rate, with Wilson's interval, which stays honest near 0% and 100%. */
export function rate(successes: number, trials: number): Estimate {
  const value = successes / trials;
  const slack = Z ** 2 / trials;
  const centre = (value + slack / 2) / (1 + slack);
  const reach = Math.sqrt(slack * value * (1 - value) + slack ** 2 / 4) / (1 + slack);
  return { value, interval: [Math.max(0, centre - reach), Math.min(1, centre + reach)] };
}

/** Student's t for 95%: exact for few degrees of freedom, then by Fisher's expansion. */
const student = (freedom: number): number =>
  [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365][freedom - 1] ??
  Z + (Z ** 3 + Z) / (4 * freedom) + (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / (96 * freedom ** 2);

/** A mean, from the total and the count of each of some independent groups of samples. */
export function ratio(groups: readonly (readonly [total: number, count: number])[]): Estimate {
  const samples = sum(groups.map(([, count]) => count));
  const value = sum(groups.map(([total]) => total)) / samples;
  if (groups.length < 2) return { value, interval: null };
  const squares = sum(groups.map(([total, count]) => (total - value * count) ** 2));
  const error = Math.sqrt((squares * groups.length) / (groups.length - 1)) / samples;
  const reach = student(groups.length - 1) * error;
  return { value, interval: [value - reach, value + reach] };
}

/** A mean. Samples in one group, such as the games of one deal, need not be independent. */
export const mean = (groups: readonly (readonly number[])[]): Estimate =>
  ratio(groups.map((group) => [sum(group), group.length]));
