/** All that a game's scene and panels know of the table that they show. */
import type { ReadonlySignal } from "@preact/signals";
import type { Seat } from "#shared/games/game.ts";
import type { Names } from "#shared/games/words.ts";
import type { Player, StateFrame } from "#shared/protocol/frames.ts";
import type { GameTypes } from "./game.ts";

/** A state of the game, and when it arrived by `performance.now()`, which its clocks count from. */
export type Moment<Types extends GameTypes = GameTypes> = StateFrame<
  Types["view"],
  Types["event"]
> & { arrived: number };

export interface Play<Types extends GameTypes = GameTypes> {
  text: Types["text"];
  /** Whether the table is on this device. */
  local: boolean;
  /** Whether it is only a showing, such as a replay, which counts towards nothing. */
  staged: boolean;
  /** False in a replay, where the viewer has a seat and never moves. */
  playable: boolean;
  /** Tells this game from every other, and is the same after a reload. */
  id: string;
  /** The last moment that the scene has finished showing. Panels follow it, and spoil nothing. */
  shown: ReadonlySignal<Moment<Types>>;
  /** The newest moment, which the player may not have seen. Moves are made from `actingView`. */
  latest: ReadonlySignal<Moment<Types>>;
  /** The bot that is seen considering its move, if any. */
  thinking: ReadonlySignal<Seat | null>;
  players: ReadonlySignal<readonly Player[]>;
  names: ReadonlySignal<Names>;
  /** The viewer's moves that the table has not answered yet. */
  sending: ReadonlySignal<readonly Types["move"][]>;
  /**
   * Sends a move, if the screen was offering this turn when the gesture began and that gesture has
   * made no other. Call it in the event's handler, before any `await`. False if no move was made;
   * a refusal is explained to the player.
   */
  move(move: Types["move"]): Promise<boolean>;
  /** A watcher's view as each round was scored, or nothing while the table is out of reach. */
  sheets(): Promise<Types["view"][] | undefined>;
  /** Says why a touch did nothing, with a sound, unless the screen is about to change anyway. */
  explain(message: string): void;
  /** Shows the others something in passing, such as an aim. Theirs arrive unchecked. */
  signal(data: unknown): void;
  onSignal(listener: (seat: Seat, data: unknown) => void): () => void;
}

/** Whether the viewer has a move to make. */
export const isDue = ({ seat, waitingOn, phase }: Moment): boolean =>
  phase === "playing" && seat !== null && waitingOn.includes(seat);

/** Whether several people are playing on this one device, so that "you" names nobody. */
export const sharesDevice = ({ local, players }: Play): boolean =>
  local && players.value.filter(({ bot }) => bot === null).length > 1;

/** The seat that "you" names: none for a watcher, or on a shared device. */
export const yourSeat = (play: Play): Seat | null =>
  sharesDevice(play) ? null : play.shown.value.seat;

/**
 * The view to make a move from, or null. Within a turn it does not wait for animation, but it never
 * runs ahead to a turn that the scene has not reached.
 */
export function actingView<Types extends GameTypes>(
  play: Pick<Play<Types>, "shown" | "latest">,
): Types["view"] | null {
  const [shown, now] = [play.shown.value, play.latest.value];
  const sameTurn = shown.turn === now.turn && shown.seat === now.seat;
  return sameTurn && isDue(shown) && isDue(now) ? now.view : null;
}

/** Makes one of something for each game on screen, such as a selection that scene and panels share. */
export function perPlay<Key extends object, Value>(
  make: (play: Key) => Value,
): (play: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (play) => {
    const value = made.get(play) ?? make(play);
    made.set(play, value);
    return value;
  };
}
