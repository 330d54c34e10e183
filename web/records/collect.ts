/**
 * Takes this device's results from the tables' own records. A game that ends on screen and one
 * that ended last week arrive by the same path, and it is safe to take either twice.
 */
import type { Seat } from "#shared/games/game.ts";
import type { PastGame } from "#shared/protocol/api.ts";
import { isRated, playerResults } from "#shared/records/player-results.ts";
import { playRecord } from "#shared/records/verify.ts";
import { fetchHistory, fetchRecord } from "#web/connection/past.ts";
import {
  forgetResult,
  type Membership,
  noteResult,
  replayPath,
  updateMembership,
} from "#web/device/results.ts";
import { findEntry } from "#web/games/index.ts";
import { loadRules } from "#web/games/rules.ts";

/** Shows a game's last view to a game that keeps progress of its own. False if it must wait. */
async function reward(table: Membership, { game, number }: PastGame, seat: Seat): Promise<boolean> {
  const setup = (await findEntry(game)?.setup())?.default;
  if (!setup?.finished) return true;
  const [answer, rules] = await Promise.all([fetchRecord(table, number), loadRules(game)]);
  if (!answer.ok) return false;
  const played = playRecord(answer.record, rules);
  const last = played.ok && played.positions.at(-1);
  if (rules && last) setup.finished(`${table.id}/${number}`, rules.view(last.state, seat));
  return true;
}

async function take(table: Membership, past: PastGame): Promise<boolean> {
  const path = replayPath(table, past.number);
  // Leaving is noted as a loss at once, before anyone knows that the game will count.
  if (!isRated(past.result)) forgetResult(path);
  const results = playerResults(past);
  const own = results.find(({ member }) => member === table.member);
  // A game among several people on this device is no one person's.
  if (!own || (table.local && results.length > 1)) return true;
  noteResult({ path, game: past.game, at: past.startedAt, won: own.won, score: own.score });
  return own.left || reward(table, past, own.seat);
}

export async function collectFrom(table: Membership, over: number): Promise<void> {
  const history = await fetchHistory(table);
  if (!history.ok) {
    if (history.error.code === "table/not-found") updateMembership(table, () => null);
    return;
  }
  const fresh = history.games.filter(({ number }) => number > table.counted).toReversed();
  for (const past of fresh) if (!(await take(table, past))) return;
  const counted = Math.max(over, ...fresh.map(({ number }) => number));
  updateMembership(table, (known) =>
    known ? { ...known, counted: Math.max(known.counted, counted) } : null,
  );
}
