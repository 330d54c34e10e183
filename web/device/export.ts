/** Everything portable that this device remembers, as one file. */
import * as v from "valibot";
import { type FileFlaw, parseJsonFile } from "#shared/records/json-file.ts";
import { type Result, refuse } from "#shared/result.ts";
import { DEVICE_FORMAT, migrateValue } from "./migrations.ts";
import { portables } from "./storage.ts";
// Only a value that has been declared is portable, and no page but a table needs this one.
import "./taught.ts";

const Export = v.object({
  tableside: v.literal("device"),
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  values: v.record(v.string(), v.unknown()),
});

type ExportFlaw = "is-record" | "not-export" | "newer-format" | "malformed";

export const makeExport = (): v.InferOutput<typeof Export> => ({
  tableside: "device",
  format: DEVICE_FORMAT,
  values: Object.fromEntries([...portables].map(([name, { read }]) => [name, read()])),
});

/** Every value is checked before any is kept, so a bad file changes nothing. */
export function importFile(file: Uint8Array): Result<object, FileFlaw | ExportFlaw> {
  const read = parseJsonFile(file);
  if (!read.ok) return read;
  const { json, kind } = read;
  if (kind !== "export") return refuse(kind === "record" ? "is-record" : "not-export");
  if (!v.is(Export, json)) return refuse("malformed");
  const { format, values } = json;
  if (format > DEVICE_FORMAT) return refuse("newer-format");
  const changes = [...portables]
    .filter(([name]) => Object.hasOwn(values, name))
    .map(([name, { check }]) => check(migrateValue(name, values[name], format)));
  if (changes.includes(null)) return refuse("malformed");
  for (const keep of changes) keep?.();
  return { ok: true };
}
