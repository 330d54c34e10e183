import * as v from "valibot";
import type { AnyGame } from "#shared/games/game.ts";
import { range } from "#shared/lists.ts";
import { type Clock, describeIssue } from "#shared/protocol/fields.ts";
import { commitmentTo } from "#shared/random/fair.ts";
import type { Result } from "#shared/result.ts";
import { deny } from "./step.ts";
import type { Occupant, Person, Room, Table } from "./table.ts";

export interface TablePlan {
  id: string;
  game: string;
  /** As `parseOptions` gave them. */
  options: unknown;
  host: Person;
  listed?: boolean;
  clock?: Clock;
  quick?: boolean;
}

export function parseOptions(
  game: AnyGame,
  input: unknown,
): Result<{ options: unknown }> & { detail?: string } {
  if (Array.isArray(input)) return deny("table/bad-options");
  const parsed = v.safeParse(game.options, input, { abortEarly: true });
  if (parsed.success) return { ok: true, options: parsed.output };
  return { ...deny("table/bad-options"), detail: describeIssue(parsed.issues[0]) };
}

export const makeShuffle = (secret: string): Room["shuffle"] => ({
  secret,
  commitment: commitmentTo(secret),
});

/** A waiting room's seats: as many as the game can take, with these in the first of them. */
export const makeSeats = (game: AnyGame, occupants: readonly Occupant[]): Room["seats"] =>
  range(game.seating.max).map((seat) => occupants[seat] ?? null);

export function makeTable(plan: TablePlan, game: AnyGame, secret: string, now: number): Table {
  const { id, options, host, listed = false, clock = "off", quick = false } = plan;
  return {
    room: {
      id,
      createdAt: now,
      game: plan.game,
      options,
      settings: { listed, locked: false, openChat: false, hints: false, clock, rotation: "turns" },
      quick,
      host,
      owner: host,
      hostDue: null,
      seats: makeSeats(game, []),
      bench: [],
      claims: [],
      season: { number: 1, after: 0 },
      shuffle: makeShuffle(secret),
      gameNumber: 0,
      deal: null,
      held: {},
      conceding: [],
      turnBase: 0,
    },
    chat: [],
    match: null,
    seq: 0,
    receipts: {},
    usedAt: now,
  };
}
