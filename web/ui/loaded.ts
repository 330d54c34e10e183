import { useLayoutEffect, useState } from "preact/hooks";
import { reloadIfStale } from "#web/build.ts";

interface Loaded<Value> {
  /** Undefined until it has arrived. */
  value?: Value;
  failed?: boolean;
}

/** Waits in a component for something that is fetched, and again whenever `key` changes. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  key: unknown,
  known?: Value,
): Loaded<Value> {
  const [result, setResult] = useState<Loaded<Value> & { key: unknown }>();
  useLayoutEffect(() => {
    if (known) return;
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ key, value }),
      () => reloadIfStale().then(() => wanted && setResult({ key, failed: true })),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  if (known) return { value: known };
  return result && result.key === key ? result : {};
}

const parts = new WeakMap<() => Promise<unknown>, unknown>();

/** Fetches a part of the site ahead of its use, so that `usePart` has it in a first render. */
export async function fetchPart<Value>(load: () => Promise<Value>): Promise<Value> {
  const part = await load();
  parts.set(load, part);
  return part;
}

/** A part of the site is known by its `load`, which must be the same function at each render. */
export const usePart = <Value>(load: () => Promise<Value>): Loaded<Value> =>
  useLoaded(() => fetchPart(load), load, parts.get(load) as Value | undefined);
