/** A game at a table, from its start through each move to its end. */
import * as v from "valibot";
import type { AnyGame, Seat } from "#shared/games/game.ts";
import { sidesOf } from "#shared/games/seating.ts";
import { range } from "#shared/lists.ts";
import type { CommandOf, Share } from "#shared/protocol/commands.ts";
import type { GameResult } from "#shared/protocol/frames.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { commitmentTo, shuffleKey } from "#shared/random/fair.ts";
import { afterBotMove, waitsFor } from "./clocks.ts";
import { concededBy, type Offers } from "./concession.ts";
import { makeShuffle } from "./create.ts";
import { currentRules, type Deal, type Entry, nextPosition, openingPosition } from "./record.ts";
import { faultedResult, resultOf } from "./result.ts";
import { lastMovesAfter } from "./slow.ts";
import { accept, type Change, type Context, chain, deny, type Step } from "./step.ts";
import {
  isSeatedBot,
  isSeatedPerson,
  type Match,
  type Occupant,
  type Person,
  type Room,
  seatOf,
  type Table,
  withRoom,
  withSeatedPerson,
} from "./table.ts";

export const describeOccupant = (occupant: Occupant): Deal["seats"][number] => ({
  name: occupant.name,
  bot: isSeatedBot(occupant) ? occupant.bot : null,
});

/** Deals to whoever is seated, closing up the free seats. */
export function begin(table: Table, context: Context): Table {
  const { game, now } = context;
  const { room } = table;
  const seats = room.seats
    .filter((occupant) => occupant !== null)
    .map(
      (occupant): Occupant =>
        isSeatedPerson(occupant)
          ? {
              ...occupant,
              standIn: false,
              lapsed: undefined,
              wantsRematch: false,
              lastGame: room.gameNumber + 1,
              streak: occupant.lastGame === room.gameNumber ? occupant.streak + 1 : 1,
            }
          : { bot: occupant.bot, name: null },
    );
  const contributions = seats.flatMap((occupant, seat) =>
    isSeatedPerson(occupant) && occupant.share ? [{ seat, bytes: occupant.share }] : [],
  );
  const deal: Deal = {
    game: room.game,
    ...currentRules(game),
    seats: seats.map(describeOccupant),
    options: room.options,
    ...room.shuffle,
    contributions,
    keyHash: commitmentTo(shuffleKey(room.shuffle.secret, contributions)),
    startedAt: now,
  };
  const held = Object.fromEntries(
    seats.flatMap((occupant, seat) => (isSeatedPerson(occupant) ? [[occupant.person, seat]] : [])),
  );
  const dealt = withRoom(table, {
    seats,
    bench: room.bench.map((each) => ({ ...each, wantsRematch: false, won: undefined })),
    deal,
    held,
    claims: [],
    conceding: [],
    gameNumber: room.gameNumber + 1,
  });
  try {
    const position = openingPosition(game, deal);
    const waits = waitsFor(game, position.state, [], now);
    return { ...dealt, match: { ...position, waits, shownAt: now, result: null } };
  } catch (fault) {
    // A game that cannot be set up is over at once, and has nothing to file.
    context.report(fault);
    const match = { key: "", state: null, moves: 0, waits: [], shownAt: now, result: null };
    return close(dealt, match, faultedResult(seats.length), room.turnBase, context).table;
  }
}

export const turnOf = (room: Room, match: Match, seat: Seat, game: AnyGame): number =>
  room.turnBase + (match.result ? 0 : game.turn(match.state, seat) + 1);

export const offersOf = (room: Room, game: AnyGame): Offers => ({
  sides: sidesOf(game, room.seats.length, room.options),
  people: range(room.seats.length).filter((seat) => isSeatedPerson(room.seats[seat])),
  offered: room.conceding,
});

export const concededSeats = (room: Room, game: AnyGame): Seat[] =>
  concededBy(offersOf(room, game));

export function finish(
  table: Table,
  match: Match,
  ending: GameResult["ending"],
  context: Context,
): Change {
  const { game } = context;
  const { room } = table;
  const turns = range(room.seats.length).map((seat) => turnOf(room, match, seat, game));
  const result = resultOf(game, match.state, ending, concededSeats(room, game));
  return close(table, match, result, Math.max(...turns), context);
}

/** Ends the game, and commits to the next one's secret before anyone has agreed to play it. */
export function close(
  table: Table,
  match: Match,
  result: GameResult,
  lastTurn: number,
  { makeSecret }: Context,
): Change {
  const { room } = table;
  const contested = result.winners.length < room.seats.length;
  const ended: Table = {
    ...withRoom(table, {
      shuffle: makeShuffle(makeSecret()),
      turnBase: lastTurn + 1,
      break: undefined,
      seats: room.seats.map((occupant, seat) => {
        const won = (contested && result.winners.includes(seat)) || undefined;
        return isSeatedPerson(occupant)
          ? { ...occupant, share: null, standIn: false, won }
          : occupant;
      }),
    }),
    match: { ...match, waits: [], takeBack: undefined, result },
  };
  return accept(ended, { type: "file", room, result });
}

export function applyMove(
  table: Table,
  match: Match,
  entry: Entry,
  by: "person" | "bot",
  context: Context,
): Step {
  const { game, now } = context;
  const next = nextPosition(game, match, entry);
  if (!next.ok) return next;
  const { position, events, drew } = next;
  const shownAt = by === "bot" ? afterBotMove(game, match, now) : now;
  const waits = waitsFor(game, position.state, match.waits, shownAt);
  const moved: Match = { ...position, waits, shownAt, result: null };
  const lastMoves = lastMovesAfter(table.room, match, by === "person" ? entry.seat : null, game);
  if (lastMoves) moved.lastMoves = lastMoves;
  const ending = game.outcome(moved.state)
    ? "played"
    : moved.moves >= LIMITS.recordMoves && "abandoned";
  const ordinary = by === "person" && !drew && table.room.deal && !game.pause?.(match.state);
  if (ordinary && game.reversible(match.state, moved.state, entry.move)) {
    moved.takeBack = { seat: entry.seat };
  }
  const played = accept({ ...table, match: moved }, { type: "move", entry, events });
  return ending ? chain(played, (last) => finish(last, moved, ending, context)) : played;
}

export function move(table: Table, seat: Seat, command: CommandOf<"move">, context: Context): Step {
  const { room, match } = table;
  const { game } = context;
  if (!match || match.result) return deny("table/not-playing");
  if (room.conceding.length > 0 && concededSeats(room, game).includes(seat)) {
    return deny("table/conceded");
  }
  const parsed = v.safeParse(game.move, command.move, { abortEarly: true });
  if (!parsed.success) return deny("move/malformed");
  if (command.turn != null && command.turn !== turnOf(room, match, seat, game)) {
    return deny("move/stale");
  }
  const tampers = game.tampers?.(parsed.output);
  if (tampers && !context.onDevice) return deny("move/device-only");
  const seated = room.seats[seat];
  const lapsed = isSeatedPerson(seated) && seated.lapsed;
  const back = lapsed ? withSeatedPerson(table, seat, { lapsed: undefined }) : table;
  const played = tampers ? withRoom(back, { deal: null }) : back;
  return applyMove(played, match, { seat, move: parsed.output }, "person", context);
}

export function contribute(table: Table, seat: Seat, { commitment, bytes }: Share): Step {
  const { room, match } = table;
  const seated = room.seats[seat];
  if (!isSeatedPerson(seated)) return deny("table/not-seated");
  if (commitment !== room.shuffle.commitment || (match && !match.result)) {
    return deny("table/stale-shuffle");
  }
  if (seated.share !== null) return deny("table/contributed");
  return accept(withSeatedPerson(table, seat, { share: bytes }));
}

/** A share that came with another command is taken if it can be, and never refuses that command. */
export function withShare(table: Table, person: Person, share: Share | undefined): Table {
  const seat = seatOf(table.room, person);
  const step = share && seat !== null ? contribute(table, seat, share) : null;
  return step?.ok ? step.table : table;
}
