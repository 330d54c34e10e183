import type { ApiFailure } from "#shared/protocol/api.ts";
import { explainCode } from "#shared/text/errors.ts";
import text from "#shared/text/site/index.ts";

const ANSWER_MS = 15_000;

/** Gets something from a server's API. A failure is thrown in our own words, never the server's. */
export async function askServer(origin: string, path: string): Promise<Response> {
  const response = await fetch(`${origin}/api${path}`, {
    signal: AbortSignal.timeout(ANSWER_MS),
  }).catch(() => {
    throw new Error(`${origin} cannot be reached.`);
  });
  if (response.ok) return response;
  const failure: Partial<ApiFailure> = Object(await response.json().catch(() => null));
  throw new Error(explainCode(failure.error?.code ?? "api/unavailable", text));
}
