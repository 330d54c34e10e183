/** What is kept of a game once it ends. */
import type { AnyGame } from "../games/game.ts";
import type { GameResult } from "../protocol/frames.ts";
import { addResult, type Credit } from "../records/standings.ts";
import { makeRecord } from "./record.ts";
import type { Store } from "./store.ts";
import { isGuest, type Room } from "./table.ts";

/** A seat counts for whoever has it at the end, or for whoever left it and so conceded. */
function creditsOf(room: Room, { conceded }: GameResult): Credit[] {
  return room.seats.map((occupant, seat) => {
    if (isGuest(occupant)) return { person: occupant.member, name: occupant.name };
    return occupant?.member && occupant.name && conceded.includes(seat)
      ? { person: occupant.member, name: occupant.name }
      : null;
  });
}

export function fileGame(store: Store, room: Room, result: GameResult, game: AnyGame): void {
  if (room.deal) {
    const record = makeRecord(room.deal, store.moves(), result);
    const standings = addResult(store.standings(), game, record, creditsOf(room, result));
    store.file(room.gameNumber, record, standings);
  }
  store.clearMoves();
}
