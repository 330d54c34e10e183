import ReconnectingSocket from "partysocket/ws";
import type {
  ApiFailure,
  LobbyPage,
  NewTable,
  QuickMatch,
  TableLink,
  TableStatus,
} from "../../shared/protocol/api.ts";
import { type Result, refuse } from "../../shared/result.ts";
import { deviceKey } from "../device/identity.ts";

export async function call<Answer>(path: string, body?: object): Promise<Result<Answer>> {
  try {
    const response = await fetch(
      `/api${path}`,
      body && {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      },
    );
    const json: Answer & ApiFailure = await response.json();
    return response.ok ? { ...json, ok: true } : refuse(json.error.code);
  } catch {
    return refuse(navigator.onLine ? "api/unavailable" : "api/offline");
  }
}

export const socketAddress = (path: string): string =>
  `${location.origin.replace("http", "ws")}/api${path}`;

export const createTable = (game: string): Promise<Result<TableLink>> =>
  call("/tables", { game, key: deviceKey() } satisfies NewTable);

export const findQuickMatch = (game: string): Promise<Result<TableLink>> =>
  call("/quick-match", { game, key: deviceKey() } satisfies QuickMatch);

export const fetchStatus = (id: string): Promise<Result<TableStatus>> => call(`/tables/${id}`);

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
): () => void {
  const socket = new ReconnectingSocket(
    socketAddress(`/lobby/socket?${lobbySearch({ game })}`),
    [],
    {
      maxReconnectionDelay: 30_000,
    },
  );
  socket.addEventListener("message", ({ data }) => onPage(JSON.parse(data)));
  return () => socket.close();
}
