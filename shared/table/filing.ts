/** What is kept of a game once it ends. */
import type { AnyGame } from "#shared/games/game.ts";
import type { GameResult } from "#shared/protocol/frames.ts";
import { pastGame } from "#shared/records/history.ts";
import { addResult } from "#shared/records/standings.ts";
import { withCredits } from "./credit.ts";
import { makeRecord } from "./record.ts";
import type { Store } from "./store.ts";
import type { Room } from "./table.ts";

export function fileGame(store: Store, room: Room, result: GameResult, game: AnyGame): void {
  if (room.deal) {
    const record = makeRecord(withCredits(room.deal, room, result), store.moves(), result);
    const past = { ...pastGame(room.gameNumber, record), options: record.options };
    const standings = addResult(store.standings(), game, past);
    store.file(room.gameNumber, record, standings);
  }
  store.clearMoves();
}
