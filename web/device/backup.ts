/** Everything portable that this device remembers, as one file. */
import * as v from "valibot";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { type Result, refuse } from "../../shared/result.ts";
import { portables } from "./storage.ts";

const FORMAT = 1;

const Backup = v.object({
  tableside: v.literal("device"),
  format: v.number(),
  values: v.record(v.string(), v.unknown()),
});

export const makeBackup = (): v.InferOutput<typeof Backup> => ({
  tableside: "device",
  format: FORMAT,
  values: Object.fromEntries([...portables].map(([name, { read }]) => [name, read()])),
});

/** Every value is checked before any is kept, so a bad file changes nothing. */
export async function restoreBackup(
  file: Blob,
): Promise<Result<object, "too-large" | "not-json" | "newer-format" | "malformed">> {
  if (file.size > LIMITS.recordFileBytes) return refuse("too-large");
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), await file.text());
  if (!json.success) return refuse("not-json");
  if (!v.is(Backup, json.output)) return refuse("malformed");
  const { format, values } = json.output;
  if (format !== FORMAT) return refuse(format > FORMAT ? "newer-format" : "malformed");
  const changes = [...portables]
    .filter(([name]) => Object.hasOwn(values, name))
    .map(([name, { check }]) => check(values[name]));
  if (changes.includes(null)) return refuse("malformed");
  for (const keep of changes) keep?.();
  return { ok: true };
}
