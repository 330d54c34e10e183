import { expect, test, vi } from "vitest";
import { TABLE_FORMAT } from "#shared/table/migrations.ts";
import { fetchHistory, fetchRecord } from "#web/connection/past.ts";

vi.mock("#web/connection/api.ts", () => ({}));
vi.mock("idb-keyval", () => ({
  createStore() {},
  get: async () => ({ format: TABLE_FORMAT + 1 }),
}));

test("the past of a table that a newer release stored is refused as such, and not shown as empty", async () => {
  const table = { id: "here", local: true };
  for (const answer of [await fetchHistory(table), await fetchRecord(table, 1)])
    expect(answer.error.code).toBe("table/newer");
});
