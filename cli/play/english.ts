import { games } from "../../shared/games/index.ts";
import type { GameText } from "../../shared/games/words.ts";

/** By the folder's name, so that a new game needs no line here. The bundler follows the pattern. */
const load = async (id: string): Promise<[string, GameText]> => [
  id,
  (await import(`../../shared/games/${id}/text/en/index.ts`)).default,
];

const texts = new Map(await Promise.all(Object.keys(games).map(load)));

export const findEnglish = (id: string): GameText | undefined => texts.get(id);
