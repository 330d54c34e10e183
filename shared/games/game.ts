/** The contract between a game and everything that runs one: tables, bots and simulations. */
import type { GenericSchema } from "valibot";
import type { Random } from "#shared/random/random.ts";
import type { Result } from "#shared/result.ts";
import type { Choice } from "./choice.ts";

/** Seats count from 0. */
export type Seat = number;

export interface Outcome {
  /** The whole winning side, everyone level in a draw, and nobody after a lost run. */
  winners: Seat[];
  scores: number[];
}

export const BOT_LEVELS = ["random", "easy", "normal", "hard"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** Chooses from a seat's view alone. It is typed as a method so that every game is an `AnyGame`. */
export type Bot<View, Move> = { choose(view: View, random: Random): Move }["choose"];

export interface Seating {
  min: number;
  max: number;
  /** How many play in a game against bots or a quick match. */
  usual: number;
  /** For seat links such as `?seat=South`, where seats have names. */
  names?: readonly string[];
}

/** A wait between deals: every seat that is due owes `move`, and the table makes it in the end. */
export interface Pause<Move> {
  move: Move;
  seconds: number;
}

export interface Advice<Move> {
  better: Move;
  /** How much the move gave away, above 0, in the unit that the game's `words.cost` names. */
  cost: number;
}

/** The rules that one game was dealt under. Its record holds them. */
export interface Rules<Tuning = unknown> {
  rulesVersion: number;
  tuning?: Tuning;
}

export interface Game<Options, State, Move, View, Event, Tuning = unknown> {
  /** The English name, for link previews and the command line. */
  title: string;
  /**
   * Names the content that new games are dealt. It rises when `setup` is to choose other data, and
   * every earlier version still plays as it did. An addition whose absence changes nothing needs none.
   */
  rulesVersion: number;
  /**
   * Numbers that a host may change, which each record therefore holds. For a record from before the
   * game had any, `schema` is given `undefined`, and defaults to the numbers of that time.
   */
  tuning?: { schema: GenericSchema<unknown, Tuning>; current: Tuning };
  seating: Seating;
  bestScore: "low" | "high";
  /** Whether seats' views differ in secrets, so that a shared device must hide them in between. */
  privateHands: boolean;
  /** Every view is the watcher's but for its `seat`, so a table builds and writes it once for all. */
  oneView?: true;
  /** How many times longer than usual a turn clock runs, where one turn is many decisions. */
  clockScale?: number;
  /** How long a screen takes to show a bot's move, where that is far from the usual 1.2 s. */
  botMoveSeconds?: number;

  /** `{}` gives the defaults, and parsed options parse again to themselves. */
  options: GenericSchema<unknown, Options>;
  move: GenericSchema<unknown, Move>;

  /** Adjusts the options when a newcomer brings the table to `seats` players. */
  optionsFor?(options: Options, seats: number): Options;
  /** The seats that win, lose and concede together. Without it, each seat plays for itself. */
  sides?(seats: number, options: Options): Seat[][];
  /** Narrows `seating`, where options such as partnerships need some number of players. */
  seatingFor?(options: Options): Partial<Pick<Seating, "min" | "max" | "usual">>;

  /** Without `rules`, it deals under today's. The state keeps whatever of them `play` will need. */
  setup(options: Options, seats: number, random: Random, rules?: Rules<Tuning>): State;
  /** Several seats may be due at once. None is once the game is over. */
  waitingOn(state: State): readonly Seat[];
  /** Rises when this seat begins a new turn, and stands still while others act. */
  turn(state: State, seat: Seat): number;
  pause?(state: State): Pause<Move> | null;
  /** Called only for a seat that is due. It never changes `state`. Events are public, but for `withSecret`. */
  play(
    state: State,
    seat: Seat,
    move: Move,
    random: Random,
  ): Result<{ state: State; events: Event[] }>;
  /** Whether a move showed nobody a hidden card. If it drew no randomness, it can be taken back. */
  reversible(before: State, after: State, move: Move): boolean;
  /** Whether a move alters the rules, as a tuning panel's do. Only a table on one device takes it. */
  tampers?(move: Move): boolean;
  /** The public scores so far, by seat. They settle a game that is conceded. */
  scores(state: State): number[];
  outcome(state: State): Outcome | null;
  /** How many rounds have been scored. A watcher's view as this rises is that round's sheet. */
  rounds?(state: State): number;

  /** All that the viewer may know, built field by field. A watcher is `null`. */
  view(state: State, viewer: Seat | null): View;
  /** The same with every hidden card showing, for the replay of a finished game. */
  reveal(state: State, viewer: Seat | null): View;
  /** The viewer's moves, none unless it is due. Where they are endless, a useful selection. */
  legalMoves(view: View): Move[];
  /** Where those moves are all the ways to choose several cards: one control then offers them. */
  choice?(view: View): Choice<Move> | null;
  bots: Record<BotLevel, Bot<View, Move>> & Record<string, Bot<View, Move>>;
  /** What `hard` would rather have done than `move`, if anything, by its own estimate. */
  review(view: View, move: Move, random: Random): Advice<Move> | null;

  /** Counts worth reporting from a simulated game, by label. */
  tally?(events: readonly Event[], final: State): Record<string, number>;
}

export type AnyGame = Game<unknown, unknown, unknown, unknown, unknown>;
