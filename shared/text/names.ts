import type { Names } from "../games/words.ts";
import { at } from "../lists.ts";
import { pick, type Random } from "../random/random.ts";
import type { Text } from "./index.ts";

/** A bot with a name of its own, by its key in the game's `bots`. */
export type Characters = Readonly<Record<string, { name: string; style: string }>>;

type Occupant = { name: string | null; bot: string | null } | null;

/** What to call each seat. Equal names are numbered, and a free seat's name is empty. */
export function seatNames(seats: readonly Occupant[], text: Text, characters?: Characters): Names {
  const { botNames, numbered } = text.players;
  const taken = new Set<string>();
  return seats.map((occupant, seat) => {
    if (!occupant) return "";
    const plain =
      occupant.name ??
      characters?.[occupant.bot ?? ""]?.name ??
      at(botNames, seat % botNames.length);
    let name = plain;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = numbered(plain, number);
    taken.add(name.toLowerCase());
    return name;
  });
}

export const makeUpName = ({ players }: Text, random: Random): string =>
  players.madeUp(pick(players.adjectives, random), pick(players.animals, random));
