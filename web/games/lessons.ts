import type { Lessons } from "#web/table/lessons.ts";

const loaders = import.meta.glob<{ default: Lessons }>("./*/lessons.{ts,tsx}");

/** The lessons of a game that has any, fetched when they are first needed. */
export async function loadLessons(id: string): Promise<Lessons | undefined> {
  const load = loaders[`./${id}/lessons.ts`] ?? loaders[`./${id}/lessons.tsx`];
  return (await load?.())?.default;
}
