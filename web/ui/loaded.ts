import { useLayoutEffect, useState } from "preact/hooks";
import { reloadIfStale } from "#web/build.ts";

interface Loaded<Value> {
  /** Undefined until it has arrived. */
  value?: Value;
  failed?: boolean;
}

/** Waits in a component for something that is fetched, and again whenever `key` changes. */
export function useLoaded<Value>(load: () => Promise<Value>, key: unknown): Loaded<Value> {
  const [result, setResult] = useState<Loaded<Value> & { key: unknown }>();
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ key, value }),
      () => reloadIfStale().then(() => wanted && setResult({ key, failed: true })),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return result && result.key === key ? result : {};
}
