/** Chinese ways with lists, for every catalogue. */
export const list = (items: readonly string[], joint = "和"): string =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join("、")}${joint}${items.at(-1)}`;
