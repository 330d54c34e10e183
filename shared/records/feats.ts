/** Feats: things to have done in a game, worked out from its record. */
import type { AnyGame, Seat } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import type { Stop } from "./verify.ts";

/** A game that was played out, as one of its players had it. */
export interface OwnGame<View, Event> {
  seat: Seat;
  won: boolean;
  events: Event[];
  /** Their view as each round was scored. */
  rounds: View[];
  last: View;
}

export interface Feat<View = unknown, Event = unknown> {
  /** Devices store it, so it never changes. */
  id: string;
  name: string;
  line: string;
  earnedIn(game: OwnGame<View, Event>): boolean;
}

export const feat = <View, Event>(
  id: string,
  name: string,
  line: string,
  earnedIn: (game: OwnGame<View, Event>) => boolean,
): Feat<View, Event> => ({ id, name, line, earnedIn });

export const inAnyRound =
  <View>(happened: (view: View, seat: Seat) => boolean) =>
  ({ rounds, seat }: Pick<OwnGame<View, unknown>, "rounds" | "seat">): boolean =>
    rounds.some((view) => happened(view, seat));

export function ownGame(
  game: AnyGame,
  stops: readonly Stop[],
  seat: Seat,
): OwnGame<unknown, unknown> {
  const scored = stops.map(({ state }) => game.rounds?.(state) ?? 0);
  const { state } = at(stops, stops.length - 1);
  return {
    seat,
    won: game.outcome(state)?.winners.includes(seat) ?? false,
    events: stops.flatMap(({ events }) => events),
    rounds: stops
      .filter((_, index) => at(scored, index) > (scored[index - 1] ?? 0))
      .map((stop) => game.view(stop.state, seat)),
    last: game.view(state, seat),
  };
}

/** The run of wins that the results end on, and the longest. They come oldest first. */
export function streaksOf(results: readonly { won: boolean }[]): { now: number; best: number } {
  const streaks = { now: 0, best: 0 };
  for (const { won } of results) {
    streaks.now = won ? streaks.now + 1 : 0;
    streaks.best = Math.max(streaks.best, streaks.now);
  }
  return streaks;
}
