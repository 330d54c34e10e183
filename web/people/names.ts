import type { Names } from "#shared/games/words.ts";
import type { TableSummary } from "#shared/protocol/api.ts";
import type { ChatLine, Player, TableFrame } from "#shared/protocol/frames.ts";
import { type Characters, nameSpeakers, seatNames } from "#shared/text/names.ts";
import type { Connection } from "#web/connection/connection.ts";
import { findEntry } from "#web/games/index.ts";
import { loadCatalogue } from "#web/language.ts";
import { text } from "#web/text.ts";
import { useLoaded } from "#web/ui/loaded.ts";

/** Long enough that a reload is not taken for an absence. */
export const AWAY_MS = 4000;

/** The names of the seated people, and never of bots, who pass a test. */
export const peopleWho = (
  { seats }: TableFrame,
  names: Names,
  wanted: (player: Player) => boolean,
): string[] =>
  seats.flatMap((player, seat) =>
    player?.bot === null && wanted(player) ? (names[seat] ?? "") : [],
  );

function useCharacters(game: string): Characters | undefined {
  const entry = findEntry(game);
  return useLoaded(async () => entry && loadCatalogue(entry.catalogue), entry).value?.characters;
}

/** What each seat is called, its game's characters included once they have loaded. */
export function useNames({ game, seats }: Pick<TableSummary, "game" | "seats">): Names {
  return seatNames(seats, text, useCharacters(game));
}

/** What has been said, with each speaker told apart from the others. */
export function useChat({ chat, table }: Connection): ChatLine[] {
  const { game = "", seats = [] } = table.value ?? {};
  return nameSpeakers(chat.value, seats, text, useCharacters(game));
}
