/** The device's stored values as its Player has them, whether or not this page has declared them. */

import { hashSecret } from "#shared/table/table.ts";
import { carried, savedNames, savedText, saveText } from "#web/device/storage.ts";
import { findEntry } from "#web/games/index.ts";

/** The revision of a value that the device and its Player last agreed on, and its text's hash. */
export interface Agreed {
  revision: number;
  hash: string;
}

const textOf = (name: string): string | null => carried.get(name)?.read() ?? savedText(name);

/** A game's values are named after it, and declared by its set-up. */
const declare = async (name: string): Promise<unknown> =>
  carried.has(name) || findEntry(name.split(".")[0] ?? "")?.setup();

/** The values that differ from what was agreed. */
export async function changedSince(agreed: Map<string, Agreed>): Promise<Map<string, string>> {
  await Promise.allSettled(savedNames().map((name) => agreed.has(name) || declare(name)));
  const changed = new Map<string, string>();
  for (const name of new Set([...carried.keys(), ...agreed.keys()])) {
    const text = textOf(name);
    if (text !== null && hashSecret(text) !== agreed.get(name)?.hash) changed.set(name, text);
  }
  return changed;
}

/**
 * Takes in the Player's value. It replaces one that it follows from, and is merged with any other.
 * Gives what is now agreed, or null if this page cannot read the value.
 */
export async function takeValue(
  name: string,
  { text, revision }: { text: string; revision: number },
  last: Agreed | undefined,
): Promise<Agreed | null> {
  const isBehind = (): boolean => {
    const own = textOf(name);
    return own === null || (hashSecret(own) === last?.hash && revision > last.revision);
  };
  if (!isBehind()) await Promise.allSettled([declare(name)]);
  const behind = isBehind();
  const value = carried.get(name);
  // Between two choices the later stands, but a device that joins a person takes on theirs.
  const how = behind ? "replace" : last ? "prefer-own" : "prefer-theirs";
  if (!(value ? value.take(text, how) : behind && saveText(name, text))) return null;
  return { revision, hash: hashSecret(behind ? (textOf(name) ?? text) : text) };
}
