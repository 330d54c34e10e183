/**
 * A small network over facts that either hold or do not. Each fact has a row of weights, the rows of
 * those that hold are summed, and row 0 weighs the sums that are above zero into one number.
 * `bench/training/hearts.ts` fits `weights.json`, which has a row on each line.
 */
export const UNITS = 40;

/** Weights are stored as whole numbers of this many to 1. */
export const SCALE = 50;

export type Network = ArrayLike<number>;

/** The facts that hold. Each `note` has its own block of rows, so their order is part of a network. */
export class Facts {
  readonly rows: number[] = [];
  /** The first row of the next block. */
  next: number;

  constructor(next = 1) {
    this.next = next;
  }

  /** Up to three counts taken together, each followed by how many values of it to tell apart. */
  note(a: number, sizeA: number, b = 0, sizeB = 1, c = 0, sizeC = 1): void {
    const pair = Math.min(a, sizeA - 1) * sizeB + Math.min(b, sizeB - 1);
    this.rows.push(this.next + pair * sizeC + Math.min(c, sizeC - 1));
    this.next += sizeA * sizeB * sizeC;
  }
}

/** It takes four units at a time, which is twice as fast as one. */
export function addRows(network: Network, { rows }: Facts, sums: Float64Array): void {
  for (let unit = 0; unit < UNITS; unit += 4) {
    let a = sums[unit] ?? 0;
    let b = sums[unit + 1] ?? 0;
    let c = sums[unit + 2] ?? 0;
    let d = sums[unit + 3] ?? 0;
    for (let index = 0; index < rows.length; index++) {
      const weight = (rows[index] ?? 0) * UNITS + unit;
      a += network[weight] ?? 0;
      b += network[weight + 1] ?? 0;
      c += network[weight + 2] ?? 0;
      d += network[weight + 3] ?? 0;
    }
    sums[unit] = a;
    sums[unit + 1] = b;
    sums[unit + 2] = c;
    sums[unit + 3] = d;
  }
}

export function outputOf(network: Network, sums: Float64Array): number {
  let output = 0;
  for (let unit = 0; unit < UNITS; unit++) {
    const sum = sums[unit] ?? 0;
    output += (sum + Math.abs(sum)) * (network[unit] ?? 0);
  }
  return output / 2;
}
