/**
 * Takes this device's results from the tables' own records. A game that ends on screen and one
 * that ended last week arrive by the same path, and it is safe to take either twice.
 */

import type { PastGame } from "#shared/protocol/api.ts";
import { ownGame } from "#shared/records/feats.ts";
import { isRated, type PlayerResult, playerResults } from "#shared/records/player-results.ts";
import { playRecord } from "#shared/records/verify.ts";
import { t } from "#shared/text/message.ts";
import { fetchHistory, fetchRecord } from "#web/connection/past.ts";
import { hasFeat, noteFeat } from "#web/device/feats.ts";
import {
  forgetResult,
  type Membership,
  noteResult,
  replayPath,
  updateMembership,
} from "#web/device/results.ts";
import { loadFeats } from "#web/games/feats.ts";
import { findEntry } from "#web/games/index.ts";
import { loadRules } from "#web/games/rules.ts";
import { afterSuspense } from "#web/table/suspense.ts";
import { toast } from "#web/ui/toast.tsx";

/** Gives what a game's record earns: feats, and any progress of the game's own. False if it must wait. */
async function reward(
  table: Membership,
  { game, number }: PastGame,
  own: PlayerResult,
): Promise<boolean> {
  const [setup, feats] = await Promise.all([findEntry(game)?.setup(), loadFeats(game)]);
  const open = feats.filter(({ id }) => own.score !== null && !hasFeat(game, id));
  if (!setup?.default.finished && open.length === 0) return true;
  const [answer, rules] = await Promise.all([fetchRecord(table, number), loadRules(game)]);
  if (!answer.ok) return false;
  const played = playRecord(answer.record, rules);
  if (!rules || !played.ok) return true;

  const had = ownGame(rules, played.positions, own.seat);
  const { seats, outcome } = answer.record;
  const losers = seats.filter((_, seat) => !outcome.winners.includes(seat));
  const beaten = own.won && own.score !== null ? losers.flatMap(({ bot }) => bot ?? []) : [];
  setup?.default.finished?.(`${table.id}/${number}`, had.last, beaten);
  const earned = open.filter((feat) => feat.earnedIn(had));
  for (const { id } of earned) noteFeat(game, id);
  const names = earned.map(({ name }) => name);
  const news = t("{namesCount, plural, one {New feat} other {New feats}}: {names, list}", {
    names,
  });
  if (names.length > 0) afterSuspense(() => toast(news));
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
  return own.left || reward(table, past, own);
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
