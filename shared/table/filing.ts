/** What is kept of a game once it ends. */
import type { AnyGame } from "#shared/games/game.ts";
import type { GameResult } from "#shared/protocol/frames.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { makeSeason, pastGame } from "#shared/records/history.ts";
import { addResult, joinStandings } from "#shared/records/standings.ts";
import { memberNames, withCredits } from "./credit.ts";
import { makeRecord } from "./record.ts";
import type { Context } from "./step.ts";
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

export function fileSeason(store: Store, room: Room, closedAt: number): void {
  const season = {
    number: room.season.number,
    closedAt,
    lastGame: room.gameNumber,
    ...makeSeason(store.standings(), memberNames(room)),
  };
  store.startSeason([season, ...store.seasons()].slice(0, LIMITS.seasons));
}

/** Counts a member's games for another member, or for nobody. */
export function recredit(
  store: Store,
  { from, to }: { from: string; to: string | null },
  findGame: Context["findGame"],
): void {
  const standings = Object.entries(store.standings()).map(([id, people]) => [
    id,
    joinStandings(people, from, to, findGame(id)),
  ]);
  store.revise(from, Object.fromEntries(standings), (record) => ({
    ...record,
    seats: record.seats.map((seat) => {
      if (seat.member !== from) return seat;
      return to === null ? { name: null, bot: null } : { ...seat, member: to };
    }),
    left: record.left?.flatMap((leaver) => {
      if (leaver.member !== from) return leaver;
      return to === null ? [] : { ...leaver, member: to };
    }),
  }));
}
