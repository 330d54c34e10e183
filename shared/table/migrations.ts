/**
 * Opens what an earlier release stored, on the server and on a device alike.
 *
 * A format is one more than the number of migrations that lead to it, so to raise it, add one to
 * the end of the list. It is typed with today's shapes, but is given those of the format before.
 *
 * No migration touches a game's state. That is played again from the deal and the stored moves, so
 * a game may reshape its state in any release that raises `TABLE_FORMAT`.
 */
import type { AnyGame } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import type { PastGame, Standing } from "#shared/protocol/api.ts";
import { AVATARS } from "#shared/protocol/avatars.ts";
import type { Standings } from "#shared/records/standings.ts";
import { makeSeats, parseOptions } from "./create.ts";
import { memberId } from "./credit.ts";
import { freeMember } from "./members.ts";
import { type Entry, type GameRecord, migrateRecord, playMoves, setUp } from "./record.ts";
import type { Archive, Contents } from "./store.ts";
import { isSeatedPerson, type Person, type Room, type Table, withRoom } from "./table.ts";

/** What a table stores, apart from moves and records. */
interface Parts {
  table: Table;
  standings: Standings;
  summary: PastGame;
}

/** A part that it leaves out is unchanged. */
type TableMigration = {
  [Part in keyof Parts]?: (old: Parts[Part], tableId: string) => Parts[Part];
};

/** Format 1 did not note that a seat had moved, and let the device that it left share its member. */
const markMovedSeats = (seats: Room["seats"]): Room["seats"] =>
  seats.map((seated, seat) => {
    if (!isSeatedPerson(seated)) return seated;
    if (seated.member !== seated.person) return { ...seated, moved: true };
    return {
      ...seated,
      member: freeMember(seats.with(seat, null).filter(isSeatedPerson), seated.member),
    };
  });

/** Format 1's members were those in its seats, and all its games belong to the first season. */
function withBench(table: Table): Table {
  const { seats, settings, gameNumber } = table.room;
  return withRoom(table, {
    seats: markMovedSeats(seats).map((occupant, seat) =>
      isSeatedPerson(occupant)
        ? { ...occupant, avatar: at(AVATARS, seat), lastGame: gameNumber, streak: 1 }
        : occupant,
    ),
    bench: [],
    settings: { ...settings, rotation: "turns" },
    season: { number: 1, after: 0 },
  });
}

const TABLE_MIGRATIONS: readonly TableMigration[] = [
  // From format 1, of release 0.1.1.
  {
    table: withBench,
    standings: byMemberId,
  },
];

export const TABLE_FORMAT: number = TABLE_MIGRATIONS.length + 1;

/** Format 1 kept each standing under a private hash, which no record could name. */
function byMemberId(
  old: Record<string, (Standing & { person?: Person })[]>,
  tableId: string,
): Standings {
  return Object.fromEntries(
    Object.entries(old).map(([game, rows]) => [
      game,
      rows.map(({ person = "", ...row }) => ({ ...row, member: memberId(tableId, person) })),
    ]),
  );
}

/** What a later release has stored must be neither read nor replaced. */
export class NewerRelease extends Error {
  constructor() {
    super("It was stored by a newer release");
  }
}

/** Brings one part of a table from `format` to today's. It throws rather than misread a newer one. */
export function migrate<Part extends keyof Parts>(
  part: Part,
  stored: Parts[Part],
  format: number,
  tableId: string,
): Parts[Part] {
  if (format > TABLE_FORMAT) throw new NewerRelease();
  return TABLE_MIGRATIONS.slice(format - 1).reduce(
    (old, migration) => migration[part]?.(old, tableId) ?? old,
    stored,
  );
}

/** Where the moves of a table's newest game are. */
interface Past {
  /** Those of a game in play. */
  moves(): Entry[];
  /** A finished game's record, if it left one. */
  record(gameNumber: number): GameRecord | undefined;
}

/** Gives the table the state that today's code makes of its newest game's deal and moves. */
function replayGame(table: Table, game: AnyGame, past: Past): Table {
  const { room, match } = table;
  // A game that faulted has dropped its state, and its code must not run again.
  if (!match || match.state === null) return table;
  const record = match.result && past.record(room.gameNumber);
  const moves = match.result ? record && migrateRecord(record).moves : past.moves();
  if (!moves) {
    // A finished game that left no record cannot be shown again.
    const seated = room.seats.filter((occupant) => occupant !== null);
    return { ...withRoom(table, { seats: makeSeats(game, seated), conceding: [] }), match: null };
  }
  // A game whose rules were altered in play has given up its deal, but not what made it.
  const deal = room.deal ?? { ...room, rulesVersion: game.rulesVersion };
  const replayed = playMoves(game, setUp(game, deal, match.key), moves);
  return replayed.ok ? { ...table, match: { ...match, ...replayed.position } } : table;
}

/** A stored table as today's code would have stored it. One that is up to date is not copied. */
export function upgradeTable(
  stored: Table,
  format: number,
  findGame: (id: string) => AnyGame | undefined,
  past: Past,
): Table {
  const table = migrate("table", stored, format, stored.room.id);
  const game = findGame(table.room.game);
  // A release may add a game, or a version of its rules, and keep the format.
  if (!game || (table.room.deal?.rulesVersion ?? 0) > game.rulesVersion) throw new NewerRelease();
  if (format === TABLE_FORMAT) return stored;
  const parsed = parseOptions(game, table.room.options);
  if (!parsed.ok) return table;
  return replayGame(withRoom(table, { options: parsed.options }), game, past);
}

export const upgradeArchive = (
  { format, standings, seasons, games }: Archive,
  tableId: string,
): Archive => ({
  format: TABLE_FORMAT,
  standings: migrate("standings", standings, format, tableId),
  seasons,
  games: games.map(({ number, record }) => ({ number, record: migrateRecord(record) })),
});

export const upgradeContents = (
  { format, table, moves }: Contents,
  archive: Archive | undefined,
  findGame: (id: string) => AnyGame | undefined,
): Contents => ({
  format: TABLE_FORMAT,
  table: upgradeTable(table, format, findGame, {
    moves: () => moves,
    record: (gameNumber) => archive?.games.find(({ number }) => number === gameNumber)?.record,
  }),
  moves,
});
