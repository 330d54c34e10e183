/** The wire to a table on the server. */
import type { WireEvents } from "#shared/protocol/client.ts";
import { describeError } from "#shared/protocol/errors.ts";
import { reloadWhenQuietIfStale } from "#web/build.ts";
import { deviceKey } from "#web/identity.ts";
import { fetchStatus } from "./api.ts";
import { Connection, type Wire } from "./connection.ts";
import { PageSocket } from "./socket.ts";

/** A browser cannot see why a socket was refused, so every so many failures it asks the API. */
const FAILURES_PER_CHECK = 30;

function openWire(id: string, events: WireEvents): Wire {
  let failures = 0;
  const checkThatTableExists = async (): Promise<void> => {
    const status = await fetchStatus(id);
    if (status.ok || status.error.code !== "table/not-found") return;
    events.received(JSON.stringify({ type: "error", ...describeError(status.error.code) }));
  };
  return new PageSocket(`/tables/${id}/socket`, {
    opened() {
      failures = 1;
      events.opened();
      void reloadWhenQuietIfStale();
    },
    received: events.received,
    closed() {
      events.closed();
      if (failures++ % FAILURES_PER_CHECK === 0) void checkThatTableExists();
    },
  });
}

export const connectRemote = (id: string, key: string = deviceKey()): Connection =>
  new Connection(key, (events) => openWire(id, events));
