/** Shows a finished game at a table of the page's own, at any move and from any seat. */

import { signal } from "@preact/signals";
import { eventsFor } from "#shared/games/events.ts";
import type { AnyGame, Seat } from "#shared/games/game.ts";
import type { GameText, Names } from "#shared/games/words.ts";
import { at } from "#shared/lists.ts";
import { clamp } from "#shared/numbers.ts";
import type { Stop } from "#shared/records/verify.ts";
import { sheetOf } from "#shared/table/past-moves.ts";
import type { GameRecord } from "#shared/table/record.ts";
import { t } from "#shared/text/message.ts";
import { seatNames } from "#shared/text/names.ts";
import { archive } from "#shared/text/site/archive.ts";
import { StagedTable } from "#web/screen/staged-table.ts";
import { text } from "#web/text.ts";

export interface PlayedRecord {
  record: GameRecord;
  game: AnyGame;
  messages: GameText;
  positions: Stop[];
}

export class ReplayCursor {
  readonly played: PlayedRecord;
  readonly names: Names;
  readonly table: StagedTable;
  /** How many moves have been made. */
  readonly move = signal(0);
  /** Null shows every card. */
  readonly seat = signal<Seat | null>(null);
  readonly playing = signal(false);

  constructor(played: PlayedRecord, move: number, seat: Seat | null) {
    const { record, game, messages } = played;
    this.played = played;
    this.names = seatNames(record.seats, text, messages.characters);
    this.table = new StagedTable(record.game, game, record.options, record.seats);
    this.table.moves = played.positions.slice(1).map(({ events }, index) => ({
      by: at(record.moves, index).seat,
      events: eventsFor(events, "all"),
    }));
    this.table.sheets = played.positions
      .slice(1)
      .map(({ state }, index) => sheetOf(game, at(played.positions, index).state, state))
      .filter(Boolean);
    this.seat.value = seat !== null && seat in record.seats ? seat : null;
    this.seek(move);
  }

  get length(): number {
    return this.played.record.moves.length;
  }

  /** What a move did, counting from 1. */
  describe(move: number): string {
    const { positions, messages, record, game } = this.played;
    const entry = record.moves[move - 1];
    if (!entry) return archive.replay.start;
    const said = eventsFor(at(positions, move).events, this.seat.peek() ?? "all").flatMap(
      (event) => messages.words.event(event, this.names) ?? [],
    );
    if (said.length > 0) return said.slice(0, 3).join(" ");
    const before = game.view(at(positions, move - 1).state, entry.seat);
    return t("{name}: {move}", {
      name: at(this.names, entry.seat),
      move: messages.words.move(entry.move, before, this.names),
    });
  }

  /** A step of one move is animated. */
  seek(wanted: number, caption?: string): void {
    const { record, game, positions } = this.played;
    const move = clamp(Math.trunc(wanted) || 0, 0, this.length);
    const stepped = move === this.move.peek() + 1;
    const { state, events } = at(positions, move);
    const seat = this.seat.peek();
    this.move.value = move;
    if (move === this.length) this.playing.value = false;
    this.table.caption.value = caption ?? this.describe(move);
    this.table.show({
      seat: seat ?? 0,
      phase: "playing",
      waitingOn: [],
      turn: move,
      moves: move,
      view: seat === null ? game.reveal(state, 0) : game.view(state, seat),
      events: stepped ? eventsFor(events, seat ?? "all") : [],
      by: stepped ? record.moves[move - 1]?.seat : undefined,
    });
  }

  watchFrom(seat: Seat | null): void {
    this.seat.value = seat;
    this.seek(this.move.peek());
  }
}
