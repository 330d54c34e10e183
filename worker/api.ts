import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { customAlphabet } from "nanoid";
import * as v from "valibot";
import type { AnyGame } from "../shared/games/game.ts";
import { findGame } from "../shared/games/index.ts";
import {
  LobbyQuery,
  NewTable,
  QuickMatch,
  RecordQuery,
  type TableLink,
} from "../shared/protocol/api.ts";
import type { ErrorCode } from "../shared/protocol/errors.ts";
import { describeIssue } from "../shared/protocol/fields.ts";
import { ID_ALPHABET, ID_LENGTH, parseTableId } from "../shared/protocol/table-id.ts";
import { parseOptions, type TablePlan } from "../shared/table/create.ts";
import { hashSecret } from "../shared/table/table.ts";
import { type Env, lobbyOf } from "./env.ts";
import { fewNewTables, sameOrigin, smallBody, socketOnly } from "./guards.ts";
import { failure, jsonText } from "./http.ts";
import type { Table } from "./table.ts";

type Call = Context<{ Bindings: Env }>;

const makeTableId = customAlphabet(ID_ALPHABET, ID_LENGTH);

function reject(status: 400 | 404, code: ErrorCode, detail?: string): never {
  throw new HTTPException(status, { res: failure(status, code, detail) });
}

function parse<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  return parsed.success
    ? parsed.output
    : reject(400, "api/bad-request", describeIssue(parsed.issues[0]));
}

/** Whatever its content type says, as `curl -d` does not say JSON. */
const bodyOf = (call: Call): Promise<unknown> =>
  call.req.json().catch(() => reject(400, "api/bad-request", "The body must be JSON."));

const gameNamed = (id: string): AnyGame => findGame(id) ?? reject(400, "table/unknown-game");

function tableIn(call: Call): DurableObjectStub<Table> {
  const id = parseTableId(call.req.param("id") ?? "") ?? reject(404, "table/not-found");
  return call.env.TABLES.getByName(id);
}

function lobbyQuery(call: Call): LobbyQuery {
  const query = parse(LobbyQuery, call.req.query());
  if (query.game) gameNamed(query.game);
  return query;
}

async function open(call: Call, plan: TablePlan): Promise<TableLink> {
  const parsed = parseOptions(gameNamed(plan.game), plan.options);
  if (!parsed.ok) reject(400, "table/bad-options", parsed.detail);
  await call.env.TABLES.getByName(plan.id).create({ ...plan, options: parsed.options });
  const url = new URL(`/t/${plan.id}`, call.req.url);
  // Behind a proxy that ends TLS, the request itself says http.
  if (call.req.header("X-Forwarded-Proto") === "https") url.protocol = "https:";
  return { id: plan.id, url: url.href };
}

export const api = new Hono<{ Bindings: Env }>()
  .use(sameOrigin)
  .post("/tables", smallBody, fewNewTables, async (call) => {
    const { key, ...wanted } = parse(NewTable, await bodyOf(call));
    return call.json(
      await open(call, { ...wanted, id: makeTableId(), host: hashSecret(key) }),
      201,
    );
  })
  .post("/quick-match", smallBody, fewNewTables, async (call) => {
    const { game, key } = parse(QuickMatch, await bodyOf(call));
    const id = await lobbyOf(call.env).match(game, gameNamed(game).seating.usual, makeTableId());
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
  .get("/tables", async (call) => jsonText(await lobbyOf(call.env).page(lobbyQuery(call))))
  .get("/lobby/socket", socketOnly, (call) => {
    const url = new URL(call.req.url);
    url.searchParams.set("game", lobbyQuery(call).game ?? "");
    return lobbyOf(call.env).fetch(url, call.req.raw);
  })
  .get("/tables/:id", async (call) =>
    jsonText((await tableIn(call).status()) ?? reject(404, "table/not-found")),
  )
  .get("/tables/:id/socket", socketOnly, (call) => tableIn(call).fetch(call.req.raw))
  .get("/tables/:id/history", async (call) =>
    jsonText((await tableIn(call).history()) ?? reject(404, "table/not-found")),
  )
  .get("/tables/:id/record", async (call) => {
    const { game } = parse(RecordQuery, call.req.query());
    return jsonText((await tableIn(call).record(game)) ?? reject(404, "table/no-record"));
  });
