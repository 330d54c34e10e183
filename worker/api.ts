import { Hono } from "hono";
import { customAlphabet } from "nanoid";
import type { AnyGame } from "#shared/games/game.ts";
import { findGame } from "#shared/games/index.ts";
import {
  LobbyQuery,
  NewTable,
  QuickMatch,
  RecordQuery,
  type TableLink,
} from "#shared/protocol/api.ts";
import type { ErrorCode } from "#shared/protocol/errors.ts";
import { ID_ALPHABET, ID_LENGTH } from "#shared/protocol/table-id.ts";
import { refuse } from "#shared/result.ts";
import { parseOptions, type TablePlan } from "#shared/table/create.ts";
import { hashSecret } from "#shared/table/table.ts";
import { type Env, lobbyOf } from "./env.ts";
import { fewNewTables, sameOrigin, smallBody, socketOnly } from "./guards.ts";
import { jsonText, publicUrl } from "./http.ts";
import { type Ask, lookUp } from "./lookup.ts";
import { playerApi } from "./player/api.ts";
import { bodyOf, type Call, parse, reject } from "./request.ts";
import { withRetry } from "./retry.ts";

const makeTableId = customAlphabet(ID_ALPHABET, ID_LENGTH);

const gameNamed = (id: string): AnyGame => findGame(id) ?? reject(400, "table/unknown-game");

const STATUSES = {
  "table/not-found": 404,
  "table/newer": 409,
  "api/too-many-misses": 429,
} as const;

async function askTable<Answer>(
  call: Call,
  ask: Ask<Answer>,
  missing: ErrorCode = "table/not-found",
): Promise<Answer> {
  const found = await lookUp(call.req.raw, call.env, call.req.param("id") ?? "", ask);
  if (found.ok) return found.answer;
  const { code } = found.error;
  return reject(STATUSES[code], code === "table/not-found" ? missing : code);
}

function lobbyQuery(call: Call): LobbyQuery {
  const query = parse(LobbyQuery, call.req.query());
  if (query.game) gameNamed(query.game);
  return query;
}

async function open(call: Call, plan: TablePlan): Promise<TableLink> {
  const parsed = parseOptions(gameNamed(plan.game), plan.options);
  if (!parsed.ok) reject(400, "table/bad-options", parsed.detail);
  const checked = { ...plan, options: parsed.options };
  await withRetry(() => call.env.TABLES.getByName(plan.id).create(checked));
  return { id: plan.id, url: new URL(`/t/${plan.id}`, publicUrl(call.req.raw)).href };
}

export const api = new Hono<{ Bindings: Env }>()
  .use(sameOrigin)
  .route("/player", playerApi)
  .post("/tables", smallBody, fewNewTables, async (call) => {
    const { key, ...wanted } = parse(NewTable, await bodyOf(call));
    return call.json(
      await open(call, { ...wanted, id: makeTableId(), host: hashSecret(key) }),
      201,
    );
  })
  .post("/quick-match", smallBody, fewNewTables, async (call) => {
    const { game, key } = parse(QuickMatch, await bodyOf(call));
    const id = await withRetry(() =>
      lobbyOf(call.env).match(game, gameNamed(game).seating.usual, makeTableId()),
    );
    const host = hashSecret(key);
    return call.json(
      await open(call, {
        id,
        game,
        host,
        options: {},
        listed: true,
        quick: true,
        clock: "relaxed",
      }),
    );
  })
  .get("/tables", async (call) =>
    jsonText(await withRetry(() => lobbyOf(call.env).page(lobbyQuery(call)))),
  )
  .get("/lobby/socket", socketOnly, (call) => {
    const url = new URL(call.req.url);
    url.searchParams.set("game", lobbyQuery(call).game ?? "");
    return withRetry(() => lobbyOf(call.env).fetch(url, call.req.raw));
  })
  .get("/tables/:id", async (call) => jsonText(await askTable(call, (table) => table.status())))
  .get("/tables/:id/socket", socketOnly, (call) =>
    askTable<Response>(call, async (table) => {
      const response = await table.fetch(call.req.raw);
      return response.status === 404 ? refuse("table/not-found") : { ok: true, answer: response };
    }),
  )
  .get("/tables/:id/history", async (call) =>
    jsonText(await askTable(call, (table) => table.history())),
  )
  .get("/tables/:id/record", async (call) => {
    const { game } = parse(RecordQuery, call.req.query());
    const record = await askTable<string | null>(
      call,
      (table) => table.record(game),
      "table/no-record",
    );
    return jsonText(record ?? reject(404, "table/no-record"));
  });
