/** The number on the installed app's icon. The service worker keeps it too, so it is in IndexedDB. */
import { update } from "idb-keyval";

async function change(next: (waiting: string[]) => string[]): Promise<void> {
  if (!navigator.setAppBadge) return;
  let count = 0;
  try {
    await update<string[]>("waiting", (before = []) => {
      const waiting = next(before);
      count = waiting.length;
      return waiting;
    });
    await navigator.setAppBadge(count);
  } catch {
    // A browser may refuse either, and the home page has the same count.
  }
}

/** These are all the tables that wait for this person. */
export const setWaiting = (tables: string[]): Promise<void> => change(() => tables);

export const noteWaiting = (table: string, waits: boolean): Promise<void> =>
  change((waiting) => [...waiting.filter((id) => id !== table), ...(waits ? [table] : [])]);
