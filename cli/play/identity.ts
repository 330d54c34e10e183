/** Who this terminal is. Each server gets a key of its own, so that none can use it at another. */
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { nanoid } from "nanoid";
import * as v from "valibot";
import { Name, Secret } from "#shared/protocol/fields.ts";
import { seeded } from "#shared/random/random.ts";
import { makeUpName } from "#shared/text/made-up-name.ts";

const Saved = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.object({ format: v.literal(1), key: Secret, name: v.fallback(v.optional(Name), undefined) }),
);

export const madeUpName = (): string => makeUpName(seeded(Math.random() * 2 ** 32));

export function identityAt(
  origin: string,
  name: string | undefined,
): { key: string; name: string } {
  const folder = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "tableside");
  const file = join(folder, `${encodeURIComponent(origin)}.json`);
  const saved = existsSync(file) ? v.safeParse(Saved, readFileSync(file, "utf8")) : null;
  if (saved && !saved.success)
    throw new Error(`${file} is damaged. Delete it to start again with no seats.`);
  const identity = {
    key: saved?.output.key ?? nanoid(32),
    name: name ?? saved?.output.name ?? madeUpName(),
  };
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // Another terminal may be reading it, and must never find half a file.
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, JSON.stringify({ format: 1, ...identity }), { mode: 0o600 });
  renameSync(draft, file);
  return identity;
}
