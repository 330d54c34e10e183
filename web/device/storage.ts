import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { formatOf, migrateValue } from "./migrations.ts";

const PREFIX = "tableside.";

const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.pipe(v.number(), v.minValue(1)), value: v.unknown() }),
);

/** The part of a value that follows its person, and how it is put back with what stays on the device. */
interface Following<T> {
  part(value: T): T;
  rejoin(own: T, part: T): T;
}

interface Keeping<T> {
  area?: "localStorage" | "sessionStorage";
  /** Whether an export holds it. A key, and what only makes sense with one, must stay behind. */
  portable?: boolean;
  /** Joins an imported value to the device's own. Without it, the import wins. */
  merge?(own: T, imported: T): T;
  /** A portable value follows its person to other devices whole. This has a part of any value follow. */
  follows?: Following<T>;
  /** A long value follows as `NAME.0`, `NAME.1` and so on, so that a change sends only its own piece. */
  pieces?: Following<T>[];
}

interface Portable {
  read(): unknown;
  /** Gives the way to keep an imported value, or null if it is not valid. */
  check(imported: unknown): (() => void) | null;
}

/** Every portable value that has been declared so far, by name. */
export const portables = new Map<string, Portable>();

interface Carried {
  /** Null until it has been set. */
  read(): string | null;
  /** False if the text cannot be read. A preference matters only to a value with no `merge`. */
  take(text: string, how: "replace" | "prefer-own" | "prefer-theirs"): boolean;
}

/** Every value declared so far that follows its person, and the last of them that this tab changed. */
export const carried = new Map<string, Carried>();
export const lastChanged = signal<{ name: string } | null>(null);

/** A browser may block storage, or have no room. The value then lasts as long as the page. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** What storage holds, whether or not this page has declared it. */
export const savedNames = (): string[] =>
  (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => name.slice(PREFIX.length));
export const savedText = (name: string): string | null =>
  attempt(() => localStorage.getItem(PREFIX + name)) ?? null;
export function saveText(name: string, text: string): boolean {
  attempt(() => localStorage.setItem(PREFIX + name, text));
  return savedText(name) === text;
}

/** A value that this device remembers, kept in step across its tabs. */
export function stored<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
  {
    area = "localStorage",
    portable = true,
    merge,
    pieces,
    follows = portable ? { part: (all) => all, rejoin: (_, part) => part } : undefined,
  }: Keeping<NoInfer<T>> = {},
): Signal<T> {
  const format = formatOf(name);
  /** What a newer release has stored is neither read nor replaced. */
  let newer = false;
  const parse = (
    text: unknown,
  ): { success: true; output: T } | { success: false; newer?: true } => {
    const saved = v.safeParse(Stored, text);
    if (!saved.success) return { success: false };
    if (saved.output.format > format) return { success: false, newer: true };
    return v.safeParse(schema, migrateValue(name, saved.output.value, saved.output.format));
  };
  const read = (): T => {
    const parsed = parse(attempt(() => window[area].getItem(PREFIX + name)));
    newer = "newer" in parsed;
    return parsed.success ? parsed.output : initial;
  };
  const value = signal(read());
  let known = value.peek();
  const partOf = (all: T, way = follows): string =>
    JSON.stringify({ format, value: way?.part(all) });
  value.subscribe((next) => {
    if (next === known) return;
    const before = known;
    known = next;
    if (newer) return;
    attempt(() => window[area].setItem(PREFIX + name, JSON.stringify({ format, value: next })));
    if (partOf(next) !== partOf(before)) lastChanged.value = { name };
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
          value.value = merge ? merge(value.peek(), parsed.output) : parsed.output;
        };
      },
    });
  const carry = (label: string, way: Following<T>): void =>
    void carried.set(label, {
      read: () =>
        newer || (value.peek() === initial && !savedText(name)) ? null : partOf(value.peek(), way),
      take(text, how) {
        const theirs = parse(text);
        if (newer || !theirs.success) return false;
        const own = way.part(value.peek());
        const chosen = how === "prefer-own" ? own : theirs.output;
        const part = merge && how !== "replace" ? merge(own, theirs.output) : chosen;
        value.value = way.rejoin(value.peek(), part);
        return true;
      },
    });
  if (pieces) for (const [index, piece] of pieces.entries()) carry(`${name}.${index}`, piece);
  else if (follows) carry(name, follows);
  return value;
}

/** For a list of tables, of which those on the device itself cannot follow anyone. */
export const onlineOnly = <Item extends { local: boolean }>(
  tidy: (item: Item) => Item = (item) => item,
): Keeping<Item[]>["follows"] => ({
  part: (all) => all.filter(({ local }) => !local).map(tidy),
  rejoin: (own, part) => [...own.filter(({ local }) => local), ...part],
});
