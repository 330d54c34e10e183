/** What a table is. It is plain JSON, never mutated, and knows no game by name. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Seat } from "#shared/games/game.ts";
import { DAY_MS } from "#shared/numbers.ts";
import type { AvatarId } from "#shared/protocol/avatars.ts";
import type {
  Break,
  ChatLine,
  GameResult,
  Phase,
  Progress,
  TableSettings,
  TakeBack,
  Unseated,
} from "#shared/protocol/frames.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import type { Deal } from "./record.ts";

/** The hash of a device's key, which is all of it that a table keeps. */
export type Person = string;

export const hashSecret = (secret: string): string =>
  bytesToHex(sha256(utf8ToBytes(secret)).subarray(0, 16));

/** Who is at the other end of a socket. */
export interface Sender {
  person: Person;
  client: string;
  name: string;
  avatar?: AvatarId;
  /** Their page is out of sight. */
  hidden?: boolean;
}

/** One of the table's named people, in a seat or on the bench. */
export interface Member {
  person: Person;
  /** Who this is in the standings. It stays the same when the seat moves to another device. */
  member: Person;
  name: string;
  avatar: AvatarId;
  /** The seat has moved between devices, so its name is not the one that its device goes by. */
  moved?: true;
  /** Came while the table was listed, and has not been admitted to the group. */
  visitor?: true;
  wantsRematch: boolean;
  /** The number of the last game that they played, or before which they had not come. */
  lastGame: number;
  /** How many games in a row they had then played. */
  streak: number;
  /** Beat someone in the table's last game. */
  won?: true;
  /** Is on the bench, and has asked not to be dealt in. */
  sittingOut?: true;
  /** The last nudge that they were sent. */
  nudge?: { at: number; by: Person };
}

export interface SeatedPerson extends Member {
  /** Came by a link that named the seat. */
  byName: boolean;
  /** A bot plays until this person is back. */
  standIn: boolean;
  /** Let a day run out in a slow game, and has not been back. */
  lapsed?: true;
  /** Was brought to this waiting room from the last game while away, and has not seen it. */
  unaware?: true;
  /** When a quick match gives up this place, if its holder is still away. */
  keptUntil?: number;
  /** Their contribution to the next shuffle. */
  share: string | null;
  /** The hash of a one-use token that moves this seat to another device. */
  offer: { token: string; expires: number } | null;
}

export interface SeatedBot {
  bot: string;
  /** The person whose game this bot is finishing, if any. */
  name: string | null;
  member?: Person;
}

export type Occupant = SeatedPerson | SeatedBot;

export type Newcomer = Pick<Sender, "person" | "name" | "avatar">;

export interface Claim extends Newcomer {
  seat: Seat;
}

/** What changes seldom. */
export interface Room {
  id: string;
  name?: string;
  createdAt: number;
  game: string;
  options: unknown;
  settings: TableSettings;
  quick: boolean;
  host: Person;
  /** Takes the host's role back on returning, having lost it only by being away. */
  owner: Person;
  /** When the role passes on, if the host is still away. */
  hostDue: number | null;
  seats: (Occupant | null)[];
  /** The members who have no seat, in the order in which they came to it. */
  bench: Member[];
  claims: Claim[];
  /** Those who say that they are the member whose key was `as`. */
  returning?: { person: Person; name: string; as: Person }[];
  break?: Break;
  /** The open season, and how many games had been played before it. */
  season: { number: number; after: number };
  /** Why these people have no seat, the newest last. */
  unseated?: { person: Person; why: Unseated }[];
  /** For the game being played, or else for the next. */
  shuffle: { secret: string; commitment: string };
  /** How many games have started here. */
  gameNumber: number;
  /** The head of the newest game's record. A game whose rules were altered has none. */
  deal: Deal | null;
  /** The seat that each person has held during the newest game. */
  held: Record<Person, Seat>;
  /** Seats that have offered to concede. A side has conceded once all its people have. */
  conceding: Seat[];
  /** Added to the game's turn numbers, so that no two games here share one. */
  turnBase: number;
}

/** A seat that is due, and since when. */
export interface Wait {
  seat: Seat;
  turn: number;
  since: number;
  /** `since` is when a pause reached this seat's screen. */
  reading?: true;
}

/** What changes with every move. */
export interface Match {
  /** Keys the game's randomness. */
  key: string;
  /** Null once the game's own code has failed. */
  state: unknown;
  moves: number;
  waits: Wait[];
  /** When the players' screens will have shown every bot move so far. */
  shownAt: number;
  /** While the last move can be taken back. */
  takeBack?: TakeBack;
  /** In a slow game, by seat: how far it had gone with the last move that a person made there. */
  lastMoves?: Progress[];
  result: GameResult | null;
}

export interface Table {
  room: Room;
  chat: ChatLine[];
  match: Match | null;
  seq: number;
  /** The highest `n` stored for each `person/client`, the least recently used first. */
  receipts: Record<string, number>;
  usedAt: number;
  /** For each address that has lately caused writes: when they will have been paid off. */
  spent?: Record<string, number>;
}

export const phaseOf = ({ match }: Table): Phase =>
  match === null ? "waiting" : match.result ? "finished" : "playing";

export const gamesOver = (table: Table): number =>
  table.room.gameNumber - Number(phaseOf(table) === "playing");

/** A table that has finished a game holds a group's standings, and is kept for longer. */
export const expiresAt = (table: Table): number =>
  table.usedAt + (gamesOver(table) > 0 ? LIMITS.groupDays : LIMITS.idleDays) * DAY_MS;

export const isSeatedPerson = (occupant: Occupant | null | undefined): occupant is SeatedPerson =>
  occupant != null && "person" in occupant;

export const isSeatedBot = (occupant: Occupant | null | undefined): occupant is SeatedBot =>
  occupant != null && "bot" in occupant;

export const seatedPeople = (room: Room): SeatedPerson[] => room.seats.filter(isSeatedPerson);

export const membersOf = (room: Room): Member[] => [...seatedPeople(room), ...room.bench];

export const memberOf = (room: Room, person: Person): Member | undefined =>
  membersOf(room).find((each) => each.person === person);

export function seatOf(room: Room, person: Person): Seat | null {
  const seat = room.seats.findIndex(
    (occupant) => isSeatedPerson(occupant) && occupant.person === person,
  );
  return seat < 0 ? null : seat;
}

export const withRoom = (table: Table, change: Partial<Room>): Table => ({
  ...table,
  room: { ...table.room, ...change },
});

export const withSeat = (table: Table, seat: Seat, occupant: Occupant | null): Table =>
  withRoom(table, { seats: table.room.seats.with(seat, occupant) });

/** Changes what is known of the person in a seat. A bot's seat or a free one stays as it is. */
export function withSeatedPerson(table: Table, seat: Seat, change: Partial<SeatedPerson>): Table {
  const seated = table.room.seats[seat];
  return isSeatedPerson(seated) ? withSeat(table, seat, { ...seated, ...change }) : table;
}

/** Changes what is known of a member, wherever they are. */
export function withMember(table: Table, person: Person, change: Partial<Member>): Table {
  const seat = seatOf(table.room, person);
  if (seat !== null) return withSeatedPerson(table, seat, change);
  const bench = table.room.bench.map((each) =>
    each.person === person ? { ...each, ...change } : each,
  );
  return withRoom(table, { bench });
}

/** Plays for whoever is away, out of time or gone, and fills the seats of a quick match. */
export const STAND_IN_BOT = "normal";

/** That bot, in a seat that is nobody's. */
export const STAND_IN: SeatedBot = { bot: STAND_IN_BOT, name: null };
