/** Reads from a game's options schema what a form can offer for each option. */
import * as v from "valibot";
import { range } from "#shared/lists.ts";

export type OptionValue = string | number | boolean | null;

export type Field =
  | { kind: "switch" }
  | { kind: "choice"; values: OptionValue[] }
  /** Whole numbers, too many to show side by side. */
  | { kind: "count"; min: number; max: number };

const MOST_CHOICES = 5;

/** As much of a Valibot schema as says which values it takes. */
interface Schema {
  type: string;
  wrapped?: Schema;
  options?: readonly OptionValue[];
  pipe?: readonly { type: string; requirement?: unknown }[];
}

const Shape: v.GenericSchema<Schema> = v.object({
  type: v.string(),
  wrapped: v.optional(v.lazy(() => Shape)),
  options: v.fallback(v.optional(v.array(v.union([v.string(), v.number()]))), undefined),
  pipe: v.optional(v.array(v.object({ type: v.string(), requirement: v.optional(v.unknown()) }))),
});

const Entries = v.object({ entries: v.record(v.string(), Shape) });

function fieldOf({ type, wrapped, options, pipe }: Schema): Field | null {
  const inner = wrapped && fieldOf(wrapped);
  if (type === "nullable" && inner?.kind === "choice")
    return { kind: "choice", values: [null, ...inner.values] };
  if (inner !== undefined) return inner;
  if (type === "boolean") return { kind: "switch" };
  if (options) return { kind: "choice", values: [...options] };
  const [min, max] = ["min_value", "max_value"].map(
    (bound) => pipe?.find((action) => action.type === bound)?.requirement,
  );
  if (typeof min !== "number" || typeof max !== "number") return null;
  return max - min < MOST_CHOICES
    ? { kind: "choice", values: range(max - min + 1).map((step) => min + step) }
    : { kind: "count", min, max };
}

/** In the schema's order. An option that no plain control fits, such as a list, is left out. */
export const fieldsOf = (schema: v.GenericSchema): Map<string, Field> =>
  new Map(
    Object.entries(v.parse(Entries, schema).entries).flatMap(([key, entry]) => {
      const field = fieldOf(entry);
      return field ? [[key, field] as const] : [];
    }),
  );
