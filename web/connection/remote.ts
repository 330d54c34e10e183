/** The wire to a table on the server: a socket that notices when it has died, and comes back. */
import ReconnectingSocket from "partysocket/ws";
import type { WireEvents } from "../../shared/protocol/client.ts";
import { describeError } from "../../shared/protocol/errors.ts";
import { PING, RECONNECTION } from "../../shared/protocol/frames.ts";
import { WAITS } from "../../shared/protocol/limits.ts";
import { deviceKey } from "../device/identity.ts";
import { fetchStatus, socketAddress } from "./api.ts";
import { Connection, type Wire } from "./connection.ts";

/** A socket can look open and be dead. It has this long to answer. */
const ANSWER_MS = 3000;
/** A browser cannot see why a socket was refused, so every so many failures it asks the API. */
const FAILURES_PER_CHECK = 30;

function openWire(id: string, events: WireEvents): Wire {
  const socket = new ReconnectingSocket(socketAddress(`/tables/${id}/socket`), [], RECONNECTION);
  const listening = new AbortController();
  const { signal } = listening;
  let overdue: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  const answered = (): void => {
    clearTimeout(overdue);
    overdue = undefined;
  };
  const probe = (): void => {
    if (socket.readyState !== socket.OPEN || overdue !== undefined) return;
    socket.send(PING);
    overdue = setTimeout(() => socket.reconnect(), ANSWER_MS);
  };
  const wake = (): void => {
    if (document.hidden) return;
    if (socket.readyState === socket.OPEN) probe();
    else socket.reconnect();
  };
  const checkThatTableExists = async (): Promise<void> => {
    const status = await fetchStatus(id);
    if (status.ok || status.error.code !== "table/not-found") return;
    events.received(JSON.stringify({ type: "error", ...describeError(status.error.code) }));
  };

  socket.addEventListener("open", () => {
    failures = 1;
    events.opened();
    probe();
  });
  socket.addEventListener("message", ({ data }) => {
    answered();
    events.received(data);
  });
  socket.addEventListener("close", () => {
    answered();
    if (signal.aborted) return;
    events.closed();
    if (failures++ % FAILURES_PER_CHECK === 0) void checkThatTableExists();
  });
  const heartbeat = setInterval(probe, WAITS.pingSeconds * 1000);
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  addEventListener("offline", probe, { signal });

  return {
    send(text, answerDue) {
      socket.send(text);
      if (answerDue) overdue ??= setTimeout(() => socket.reconnect(), ANSWER_MS * 2);
    },
    close() {
      listening.abort();
      clearInterval(heartbeat);
      answered();
      socket.close();
    },
  };
}

export const connectRemote = (id: string, key: string = deviceKey()): Connection =>
  new Connection(key, (events) => openWire(id, events));
