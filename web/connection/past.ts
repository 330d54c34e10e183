/** A table's finished games, from the server or from this device. */
import type { History } from "#shared/protocol/api.ts";
import { makeHistory, pastGame } from "#shared/records/history.ts";
import { type Result, refuse } from "#shared/result.ts";
import type { GameRecord } from "#shared/table/record.ts";
import { call } from "./api.ts";
import { readArchive } from "./local-store.ts";

export interface TablePlace {
  id: string;
  local: boolean;
}

export async function fetchHistory({ id, local }: TablePlace): Promise<Result<History>> {
  if (!local) return call(`/tables/${id}/history`);
  const read = await readArchive(id);
  if (!read.ok) return read;
  const { standings = {}, games = [], seasons } = read.archive ?? {};
  const past = games.map(({ number, record }) => pastGame(number, record));
  return { ok: true, ...makeHistory(standings, past, seasons) };
}

export async function fetchRecord(
  { id, local }: TablePlace,
  gameNumber: number,
): Promise<Result<{ record: GameRecord }>> {
  if (local) {
    const read = await readArchive(id);
    if (!read.ok) return read;
    const kept = read.archive?.games.find(({ number }) => number === gameNumber);
    return kept ? { ok: true, record: kept.record } : refuse("table/no-record");
  }
  const answer = await call<GameRecord>(`/tables/${id}/record?game=${gameNumber}`);
  if (!answer.ok) return answer;
  const { ok, ...record } = answer;
  return { ok, record };
}
