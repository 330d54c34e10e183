/** The item at an index that the caller knows to be in range. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

/** 0, 1, ... up to but not including `length`. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < length; index++) numbers.push(index);
  return numbers;
}

export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0);

/** The first of the items with the highest rating. There must be at least one. */
export function best<T>(items: readonly T[], rate: (item: T) => number): T {
  let leader = at(items, 0);
  let top = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const rating = rate(item);
    if (rating > top) {
      leader = item;
      top = rating;
    }
  }
  return leader;
}
