/** The listed tables. */
import type { LobbyPage } from "#shared/protocol/api.ts";
import type { Result } from "#shared/result.ts";
import { reloadWhenQuietIfStale } from "#web/build.ts";
import { call } from "./api.ts";
import { PageSocket } from "./socket.ts";

function lobbySearch(query: { game?: string; after?: string | number }): URLSearchParams {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

export const fetchLobby = (query: Parameters<typeof lobbySearch>[0]): Promise<Result<LobbyPage>> =>
  call(`/tables?${lobbySearch(query)}`);

/** Calls back with the first page of listed tables, now and at each change, until stopped. */
export function watchLobby(
  game: string | undefined,
  onPage: (page: LobbyPage) => void,
  onBreak: () => void,
): () => void {
  let broken = false;
  const socket = new PageSocket(`/lobby/socket?${lobbySearch({ game })}`, {
    opened: () => void (broken && reloadWhenQuietIfStale()),
    received: (text) => onPage(JSON.parse(text)),
    closed() {
      broken = true;
      onBreak();
    },
  });
  return () => socket.close();
}
