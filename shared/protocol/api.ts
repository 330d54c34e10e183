/** The bodies of the HTTP API's requests and answers. */
import * as v from "valibot";
import type { Seat } from "#shared/games/game.ts";
import type { AvatarId } from "./avatars.ts";
import { CLOCKS, type Clock, Secret, Word } from "./fields.ts";
import type { GameResult, Phase } from "./frames.ts";

const Digits = v.pipe(v.string(), v.regex(/^\d{1,15}$/), v.transform(Number));

export const NewTable = v.object({
  game: Word,
  key: Secret,
  options: v.optional(v.unknown(), {}),
  listed: v.optional(v.boolean(), false),
  clock: v.optional(v.picklist(CLOCKS), "off"),
});
export type NewTable = v.InferInput<typeof NewTable>;

export const QuickMatch = v.pick(NewTable, ["game", "key"]);
export type QuickMatch = v.InferInput<typeof QuickMatch>;

export const LobbyQuery = v.object({
  game: v.optional(Word),
  /** The `next` of the page before. */
  after: v.optional(v.pipe(v.string(), v.regex(/^\d{1,15}-\w{1,20}$/))),
});
export type LobbyQuery = v.InferOutput<typeof LobbyQuery>;

export const RecordQuery = v.object({
  /** The game's number at its table, from 1. */
  game: v.optional(Digits),
});

export interface TableLink {
  id: string;
  url: string;
}

/** What anyone with the link may know of a table without joining it. */
export interface TableSummary {
  id: string;
  /** What the host has called the group. */
  name?: string;
  game: string;
  options: unknown;
  phase: Phase;
  clock: Clock;
  quick: boolean;
  /** Null is a free seat. */
  seats: ({ name: string | null; bot: string | null } | null)[];
  /** Whether a newcomer would get a seat. */
  open: boolean;
  createdAt: number;
}

/** A table looked up by its id also says whose turn it is. */
export interface TableStatus extends TableSummary {
  waitingOn: readonly Seat[];
  /** The member ids of the people in those seats. A seat's number can change as a game starts. */
  waitingFor: string[];
}

export interface LobbyPage {
  /** Newest first. */
  tables: TableSummary[];
  next: string | null;
}

export interface Standing {
  name: string;
  played: number;
  won: number;
  rating: number;
  /** The best score in a game that was played out. */
  best: number | null;
}

/** Whom a seat's result counts for. */
export interface RecordedSeat {
  name: string | null;
  bot: string | null;
  /** A person's id at this table, as in `you.member`. A game filed by 0.1.1 has none. */
  member?: string;
  /** For a replay to show. It counts for nothing. */
  avatar?: AvatarId;
}

/** Someone who walked out of a game that their side played on, and so lost it. */
export interface Leaver {
  seat: Seat;
  name: string;
  member: string;
}

export interface PastGame {
  number: number;
  game: string;
  seats: RecordedSeat[];
  left?: Leaver[];
  startedAt: number;
  result: GameResult;
}

/** Someone's games of every kind. */
export interface Tally {
  name: string;
  played: number;
  won: number;
}

/** The newest run of games with no long gap between them. */
export interface Evening {
  /** The number of its first game, and when its last began. */
  firstGame: number;
  lastStartedAt: number;
  /** The most wins first. */
  players: Tally[];
  /** The names of those with the most wins, if anyone has won. */
  winners: string[];
}

export interface Season {
  number: number;
  closedAt: number;
  /** The number of the last game that it counts. */
  lastGame: number;
  standings: Record<string, Standing[]>;
  /** The names of those with the most wins across games. */
  winners: string[];
}

export interface History {
  tonight: Evening | null;
  /** Those that have been closed, the newest first. */
  seasons: Season[];
  /** Of the open season: by game, the highest rating first. */
  standings: Record<string, Standing[]>;
  /** Newest first. */
  games: PastGame[];
}

export interface ApiFailure {
  error: { code: string; message: string };
}
