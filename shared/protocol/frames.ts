/** What a table sends on the socket. */
import type { Outcome, Seat, Seating } from "#shared/games/game.ts";
import type { AvatarId } from "./avatars.ts";
import type { Clock, Rotation } from "./fields.ts";

export const PROTOCOL = 1;

/** Sent as bare text. The platform answers it without waking the table. */
export const PING = "ping";
export const PONG = "pong";

export const PHRASES = ["hello", "luck", "nice", "oops", "moment", "thanks", "played"] as const;
export const REACTIONS = ["smile", "laugh", "wow", "sad", "applause", "heart"] as const;
export type Phrase = (typeof PHRASES)[number] | (typeof REACTIONS)[number];

export type Phase = "waiting" | "playing" | "finished";

export const ENDINGS = ["played", "conceded", "abandoned", "faulted"] as const;

export interface GameResult extends Outcome {
  ending: (typeof ENDINGS)[number];
  /** Seats that gave up. They rank last, whatever their score. */
  conceded: Seat[];
}

export interface Countdown {
  seat: Seat;
  /** Milliseconds, when the frame was sent. */
  left: number;
  total: number;
}

export interface TakeBack {
  seat: Seat;
  /** Once it has been asked for: who has agreed, the asker included. */
  agreed?: Seat[];
}

/** How far a game had gone: its moves, and its rounds that had been scored. */
export interface Progress {
  moves: number;
  rounds: number;
}

export interface StateFrame<View = unknown, Event = unknown> {
  type: "state";
  seq: number;
  seat: Seat | null;
  phase: Phase;
  waitingOn: readonly Seat[];
  turn: number;
  /** How many moves this game has had. */
  moves: number;
  /** Null while the table is waiting, and once the game's own code has failed. */
  view: View;
  events: Event[];
  /** The seat whose move this frame reports. */
  by?: Seat;
  /** Turn clocks, or a pause's countdown, while any is running. */
  clocks?: Countdown[];
  /** For the mover while the last move can be taken back, and for everyone once they ask. */
  takeBack?: TakeBack;
  /** In a slow game, for a player: how far it had gone with the last move that they made themselves. */
  lastMove?: Progress;
  result?: GameResult;
  ack?: number;
}

export interface TableSettings {
  listed: boolean;
  /** Nobody new may sit down or ask for a seat. */
  locked: boolean;
  /** Free text is allowed although the table is listed. */
  openChat: boolean;
  /** Players may ask their own device what the best bot would do. */
  hints: boolean;
  clock: Clock;
  rotation: Rotation;
}

/** What everyone knows of a member, seated or not. */
export interface MemberFacts {
  /** The id under which this table's records count their games, and by which commands name them. */
  member: string;
  avatar: AvatarId;
  /** Came while the table was listed, and has not been admitted to the group. */
  visitor?: true;
  /** Would be dealt into a next game of the same kind. A seat says so only once its game is over. */
  next?: true;
}

export interface BenchedPlayer extends MemberFacts {
  name: string;
  host: boolean;
  present: boolean;
  wantsRematch: boolean;
  /** Has asked not to be dealt in. */
  sittingOut?: true;
}

/** The clocks stop once every player who is here has agreed. */
export interface Break {
  agreed: Seat[];
  begun: boolean;
}

export interface Player extends Partial<MemberFacts> {
  /** A person's name. A bot has none, unless it is finishing the game of someone who left. */
  name: string | null;
  /** The bot that has this seat, or null for a person. */
  bot: string | null;
  host: boolean;
  present: boolean;
  /** A bot is playing for this person, who is away or has conceded. */
  standIn: boolean;
  /** Let a day run out in a slow game, and has not been back. */
  lapsed?: true;
  /** Has conceded, or is waiting for a partner to agree to. */
  conceding: boolean;
  wantsRematch: boolean;
  /** Was brought to this waiting room from the last game while away, and has not seen it. */
  unaware?: true;
  /** The name of a watcher who is asking for this seat. */
  claimant: string | null;
}

/**
 * Why someone has no seat: the host removed them, it moved to another device, it was given to a
 * claimant, their own claim was refused, or the table went on while they were away.
 */
export type Unseated = "removed" | "moved" | "replaced" | "refused" | "away";

/** What seldom changes. It comes before the `state` that depends on it. */
export interface TableFrame {
  type: "table";
  id: string;
  /** What the host has called the group. */
  name?: string;
  game: string;
  options: unknown;
  seating: Seating;
  /** The seats that win, lose and concede together. */
  sides: Seat[][];
  privateHands: boolean;
  bots: string[];
  settings: TableSettings;
  /** Made by quick match: it starts when it is full, and any player may fill it with bots. */
  quick: boolean;
  /** Null is a free seat. Free seats are closed up when a game starts. */
  seats: (Player | null)[];
  /** The members who have no seat, in the order of their turns. */
  bench: BenchedPlayer[];
  /** Those here who say that they are a member, by that member's id, until another answers. */
  returning?: { name: string; member: string; yours: boolean; mayAnswer: boolean }[];
  /** How many are here who are not members. */
  watchers: number;
  break?: Break;
  /** The number of the season that the standings count, from 1. */
  season: number;
  /** The host is not connected, so any player may answer a claim. */
  hostAway?: true;
  /** The number of the game being played or last finished, from 1. */
  gameNumber: number;
  /** The hash of the secret for the game being played, or else for the next one. */
  commitment: string;
  you: {
    host: boolean;
    seat: Seat | null;
    /** While you are a member: the id under which this table's records count your games. */
    member?: string;
    contributed: boolean;
    /** The bytes that your seat has added to that shuffle. */
    share?: string;
    claiming: Seat | null;
    unseated?: Unseated;
  };
}

export const NOTICES = [
  "left",
  "removed",
  "took-seat",
  "conceded",
  "offered",
  "plays-on",
  "stand-in",
  "host",
  "handed-over",
  "resumed",
  "nudged",
  "recognised",
  "unrecognised",
  "forgotten",
] as const;

export type ChatLine = {
  id: number;
  name: string;
  seat: Seat | null;
  /** The same on all that one person says at this table, and meaningless elsewhere. */
  speaker?: string;
  /** The name of the member whom someone said that they were, or nudged. */
  about?: string;
} & ({ text: string } | { phrase: Phrase } | { notice: (typeof NOTICES)[number] });

/** New lines, or after `hello` the recent ones. */
export interface ChatFrame {
  type: "chat";
  lines: ChatLine[];
}

/** What one move did, as a `state` frame reported it. */
export interface MoveReport {
  by: Seat;
  events: unknown[];
}

/** The answer to `moves`: a page of the newest game's past, as `seat` may know it. */
export interface MovesFrame {
  type: "moves";
  seat: Seat | null;
  /** How many moves came before the first of these. */
  from: number;
  moves: MoveReport[];
  /** If they were asked for: a watcher's view as each round of the whole game was scored. */
  sheets?: unknown[];
}

export interface SignalFrame {
  type: "signal";
  seat: Seat;
  data: unknown;
}

export interface AckFrame {
  type: "ack";
  ack: number;
}

export interface ErrorFrame {
  type: "error";
  n?: number;
  code: string;
  message: string;
}

export type ServerFrame =
  StateFrame | TableFrame | MovesFrame | ChatFrame | SignalFrame | AckFrame | ErrorFrame;
