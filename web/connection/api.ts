import type {
  ApiFailure,
  NewTable,
  QuickMatch,
  TableLink,
  TableStatus,
} from "#shared/protocol/api.ts";
import { type Result, refuse } from "#shared/result.ts";
import { deviceKey } from "#web/identity.ts";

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

export const createTable = (game: string): Promise<Result<TableLink>> =>
  call("/tables", { game, key: deviceKey() } satisfies NewTable);

export const findQuickMatch = (game: string): Promise<Result<TableLink>> =>
  call("/quick-match", { game, key: deviceKey() } satisfies QuickMatch);

export const fetchStatus = (id: string): Promise<Result<TableStatus>> => call(`/tables/${id}`);
