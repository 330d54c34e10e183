/** English ways with numbers and lists, for every catalogue. */

/** With a true minus sign. */
export const figure = (value: number): string => (value < 0 ? `−${-value}` : `${value}`);

export const signed = (value: number): string => (value > 0 ? `+${value}` : figure(value));

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

export const list = (items: readonly string[], joint = "and"): string =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
