import type { Names } from "../../shared/games/words.ts";
import type { TableFrame } from "../../shared/protocol/frames.ts";
import { seatNames } from "../../shared/text/names.ts";
import { findEntry } from "../games/index.ts";
import { loadCatalogue, text } from "../text.ts";
import { useLoaded } from "../ui/loaded.ts";

/** What each seat is called, its game's characters included once they have loaded. */
export function useNames({ game, seats }: TableFrame): Names {
  const entry = findEntry(game);
  const messages = useLoaded(async () => entry && loadCatalogue(entry.catalogue), entry).value;
  return seatNames(seats, text, messages?.characters);
}
