/** The kinds of value that games' options and moves are made of. */
import * as v from "valibot";

export const wholeNumber = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** A switch that is off unless it is given. */
export const off = v.optional(v.boolean(), false);
