import type { Feat } from "#shared/records/feats.ts";
import { loadTranslations } from "#web/language.ts";

const loaders = import.meta.glob<{ default(): Feat[] }>("./*/feats.ts");

/** The feats of a game that has a `feats.ts`, fetched when they are first needed. */
export async function loadFeats(id: string): Promise<Feat[]> {
  const [module] = await Promise.all([loaders[`./${id}/feats.ts`]?.(), loadTranslations(id)]);
  return module?.default() ?? [];
}
