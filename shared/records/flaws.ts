import type { FileFlaw } from "./json-file.ts";

/** What can be wrong with a record, in the order in which it is looked for. */
export type FlawCode =
  | FileFlaw
  | "is-export"
  | "newer-format"
  | "not-record"
  | "malformed"
  | "secret"
  | "other-commitment"
  | "own-bytes"
  | "contributions"
  | "unknown-game"
  | "newer-rules"
  | "set-up"
  | "move"
  | "outcome";

export interface Flaw {
  ok: false;
  /** `detail` is the number of the move, or the place in the file. */
  error: { code: FlawCode; detail: string };
}

export type Checked<T> = ({ ok: true } & T) | Flaw;

export const flaw = (code: FlawCode, detail = ""): Flaw => ({ ok: false, error: { code, detail } });
