import type { Person } from "#shared/table/table.ts";
import type { Env } from "../env.ts";
import { logFault } from "../log.ts";
import { withRetry } from "../retry.ts";
import type { Player } from "./player.ts";

/** Local workerd makes a file for any object that is called, so there the folder is asked first. */
export async function mayExist(env: Env, person: Person): Promise<boolean> {
  const file = `http://players/${env.PLAYERS.idFromName(person)}.sqlite`;
  return (await env.PLAYER_FILES?.fetch(file, { method: "HEAD" }))?.ok ?? true;
}

/** Asks a person's Player something that is safe to repeat, and makes none where there is none. */
export async function askPlayer<Answer>(
  env: Env,
  person: Person,
  ask: (player: DurableObjectStub<Player>) => Promise<Answer>,
): Promise<Answer | null> {
  if (!(await mayExist(env, person))) return null;
  return withRetry(() => ask(env.PLAYERS.getByName(person)));
}

/** Tells a Player something without waiting, since a table plays on while one is down. */
export function tellPlayer(
  env: Env,
  person: Person,
  tell: (player: DurableObjectStub<Player>) => Promise<void>,
): void {
  askPlayer(env, person, tell).catch((fault) => logFault("player-unreachable", fault));
}
