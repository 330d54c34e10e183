/** Where a table lies in IndexedDB. Forgetting one needs only this, and none of the code that reads one. */
import { delMany } from "idb-keyval";

export const attempt = async <T>(use: () => Promise<T>): Promise<T | undefined> => {
  try {
    return await use();
  } catch {
    return undefined;
  }
};

export const keysOf = (id: string) => [`table/${id}`, `archive/${id}`, `revision/${id}`] as const;

export const forgetLocalTable = (id: string): Promise<void> =>
  attempt(() => delMany([...keysOf(id)]));
