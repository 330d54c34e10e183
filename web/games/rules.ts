import type { AnyGame } from "#shared/games/game.ts";

const loaders = import.meta.glob<{ default: AnyGame }>("../../shared/games/*/index.ts");

/** A game's rules and bots, fetched when they are first needed. */
export const loadRules = async (id: string): Promise<AnyGame | undefined> =>
  (await loaders[`../../shared/games/${id}/index.ts`]?.())?.default;
