/** Reading a request to the API, and refusing one. */
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import * as v from "valibot";
import type { ErrorCode } from "#shared/protocol/errors.ts";
import { describeIssue } from "#shared/protocol/fields.ts";
import type { Env } from "./env.ts";
import { failure } from "./http.ts";

export type Call = Context<{ Bindings: Env }>;

export function reject(
  status: 400 | 404 | 409 | 413 | 429,
  code: ErrorCode,
  detail?: string,
): never {
  throw new HTTPException(status, { res: failure(status, code, detail) });
}

export function parse<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  return parsed.success
    ? parsed.output
    : reject(400, "api/bad-request", describeIssue(parsed.issues[0]));
}

/** Whatever its content type says, as `curl -d` does not say JSON. */
export const bodyOf = (call: Call): Promise<unknown> =>
  call.req.json().catch(() => reject(400, "api/bad-request", "The body must be JSON."));
