import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { formatOf, migrateValue } from "./migrations.ts";

const PREFIX = "tableside.";

const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.pipe(v.number(), v.minValue(1)), value: v.unknown() }),
);

interface Keeping<T> {
  area?: "localStorage" | "sessionStorage";
  /** Whether an export holds it. A key, and what only makes sense with one, must stay behind. */
  portable?: boolean;
  /** Joins an imported value to the device's own. Without it, the import wins. */
  merge?(own: T, imported: T): T;
}

interface Portable {
  read(): unknown;
  /** Gives the way to keep an imported value, or null if it is not valid. */
  check(imported: unknown): (() => void) | null;
}

/** Every portable value that has been declared so far, by name. */
export const portables = new Map<string, Portable>();

/** A browser may block storage, or have no room. The value then lasts as long as the page. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A value that this device remembers, kept in step across its tabs. */
export function stored<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
  {
    area = "localStorage",
    portable = true,
    merge = (_, imported) => imported,
  }: Keeping<NoInfer<T>> = {},
): Signal<T> {
  const format = formatOf(name);
  /** What a newer release has stored is neither read nor replaced. */
  let newer = false;
  const read = (): T => {
    const saved = v.safeParse(
      Stored,
      attempt(() => window[area].getItem(PREFIX + name)),
    );
    newer = saved.success && saved.output.format > format;
    if (!saved.success || newer) return initial;
    const parsed = v.safeParse(schema, migrateValue(name, saved.output.value, saved.output.format));
    return parsed.success ? parsed.output : initial;
  };
  const value = signal(read());
  let known = value.peek();
  value.subscribe((next) => {
    if (next === known) return;
    known = next;
    if (newer) return;
    attempt(() => window[area].setItem(PREFIX + name, JSON.stringify({ format, value: next })));
  });
  addEventListener("storage", (event) => {
    if (event.key !== PREFIX + name) return;
    known = read();
    value.value = known;
  });
  if (portable)
    portables.set(name, {
      read: () => value.peek(),
      check(imported) {
        const parsed = v.safeParse(schema, imported, { abortEarly: true });
        if (!parsed.success) return null;
        return () => {
          value.value = merge(value.peek(), parsed.output);
        };
      },
    });
  return value;
}
