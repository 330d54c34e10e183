/** The real Worker with a meter on its storage. Locally, all objects share this one isolate. */
import type { Env } from "#worker/env.ts";
import app, {
  Allowance as RealAllowance,
  Lobby as RealLobby,
  Player as RealPlayer,
  Table as RealTable,
} from "#worker/index.ts";
import { noUsage } from "./usage.ts";

let usage = noUsage();
const metered = new WeakSet<object>();

/** Calls `count` with the result of each call of a method, on every object of the target's class. */
function observe(target: object, method: string, count: (result: never) => void): void {
  const prototype = Object.getPrototypeOf(target);
  prototype[method] = new Proxy(prototype[method], {
    apply(original, self, args) {
      const result = Reflect.apply(original, self, args);
      Reflect.apply(count, null, [result]);
      return result;
    },
  });
}

function meter(ctx: DurableObjectState): DurableObjectState {
  const { storage } = ctx;
  if (metered.has(Object.getPrototypeOf(storage))) return ctx;
  metered.add(Object.getPrototypeOf(storage));
  // A cursor's counts are final once its caller has stepped through it.
  observe(storage.sql, "exec", (cursor: SqlStorageCursor<never>) =>
    queueMicrotask(() => {
      usage.rowsRead += cursor.rowsRead;
      usage.rowsWritten += cursor.rowsWritten;
    }),
  );
  // These have no cursor. Cloudflare bills each as one row.
  observe(storage.kv, "get", () => usage.rowsRead++);
  observe(storage, "getAlarm", () => usage.rowsRead++);
  observe(storage.kv, "put", () => usage.rowsWritten++);
  observe(storage.kv, "delete", () => usage.rowsWritten++);
  observe(storage, "deleteAlarm", () => usage.rowsWritten++);
  observe(storage, "setAlarm", () => usage.alarmsSet++);
  for (const method of ["get", "put", "delete", "list"]) {
    observe(storage, method, () => usage.unmetered++);
  }
  observe(storage.kv, "list", () => usage.unmetered++);
  return ctx;
}

export class Table extends RealTable {
  constructor(ctx: DurableObjectState, env: Env) {
    super(meter(ctx), env);
    usage.wakes++;
  }

  override fetch(request: Request): Promise<Response> {
    usage.events++;
    return super.fetch(request);
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    usage.events++;
    return super.webSocketMessage(socket, data);
  }

  override alarm(): Promise<void> {
    usage.events++;
    return super.alarm();
  }
}

export class Lobby extends RealLobby {
  constructor(ctx: DurableObjectState, env: Env) {
    super(meter(ctx), env);
  }
}

export class Player extends RealPlayer {
  constructor(ctx: DurableObjectState, env: Env) {
    super(meter(ctx), env);
  }
}

export class Allowance extends RealAllowance {
  constructor(ctx: DurableObjectState, env: Env) {
    super(meter(ctx), env);
  }
}

export default {
  fetch(request, env, ctx) {
    if (new URL(request.url).pathname !== "/api/meter") return app.fetch(request, env, ctx);
    const reading = usage;
    usage = noUsage();
    return Response.json(reading);
  },
} satisfies ExportedHandler<Env>;
