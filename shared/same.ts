/** Whether two JSON values are equal. Their keys must be in one order, as they are when the same code or schema made both. */
export const isSame = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);
