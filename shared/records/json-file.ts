/** The one reader of the files that people bring: a game's record, or a device's export. */
import { LIMITS } from "#shared/protocol/limits.ts";
import { type Result, refuse } from "#shared/result.ts";

/** Browsers, Workers and Node all have it, though the language itself does not. */
declare const TextDecoder: new (
  encoding?: "utf-8",
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

export type FileFlaw =
  "too-large" | "empty" | "utf-16" | "not-json" | "not-utf-8" | "too-intricate" | "truncated";

/** A byte order mark, or the zero byte that UTF-16 puts beside a first character in ASCII. */
const isUtf16 = ([first = 1, second = 1]: Uint8Array): boolean =>
  (first === 0) !== (second === 0) || (first >= 0xfe && second >= 0xfe);

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Parsing costs up to a hundred times a file's size, so its brackets and commas are counted first. */
function isTooIntricate(text: string): boolean {
  let [depth, values, quoted] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const sign = text[index];
    if (sign === '"') quoted = !quoted;
    else if (quoted) index += Number(sign === "\\");
    else if (sign === "]" || sign === "}") depth--;
    else if (sign === "[" || sign === "{" || sign === ",") {
      depth += Number(sign !== ",");
      if (depth > LIMITS.fileDepth || ++values > LIMITS.fileValues) return true;
    }
  }
  return false;
}

const RECORD_FIELDS = ["rulesVersion", "commitment", "contributions", "keyHash", "conceded"];

/** What a file was meant to be, even if it is damaged. */
function kindOf(json: object): "export" | "record" | "other" {
  if ("tableside" in json && json.tableside === "device") return "export";
  return RECORD_FIELDS.filter((field) => field in json).length > 1 ? "record" : "other";
}

/** Takes a file as an editor may have saved it: indented, with CRLF or a byte order mark. */
export function parseJsonFile(
  file: Uint8Array | string,
): Result<{ json: unknown; kind: ReturnType<typeof kindOf> }, FileFlaw> {
  if (file.length > LIMITS.recordFileBytes) return refuse("too-large");
  const decoded = typeof file === "string";
  if (!decoded && isUtf16(file)) return refuse("utf-16");
  const text = (decoded ? file : new TextDecoder().decode(file)).trim();
  if (text === "") return refuse("empty");
  if (!/^[{[]/.test(text)) return refuse("not-json");
  if (!decoded && text.includes("\ufffd") && !isUtf8(file))
    return refuse(/[}\]]$/.test(text) ? "not-utf-8" : "truncated");
  if (isTooIntricate(text)) return refuse("too-intricate");
  try {
    const json: object = JSON.parse(text);
    return { ok: true, json, kind: kindOf(json) };
  } catch {
    return refuse("truncated");
  }
}
