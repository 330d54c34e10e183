import type { FlawCode } from "../../records/flaws.ts";

/** Why a record does not open or does not verify. */
export const flaws: Record<FlawCode, (detail: string) => string> = {
  "too-large": () => "The file is too large to be a game's record.",
  empty: () => "The file is empty.",
  "not-json": () => "The file is not a game's record: it is not JSON text in UTF-8.",
  truncated: () => "The file is cut short or damaged: its JSON does not parse. Save it again.",
  "newer-format": () => "The record is in a newer format. Update Tableside to open it.",
  malformed: (place) => `The file is not a game's record. ${place}`,
  secret: () => "The secret does not match the hash that was published before the deal.",
  "other-commitment": () => "The record's hash is not the one that was seen before the deal.",
  "own-bytes": () => "This device's random bytes were left out of the shuffle.",
  contributions: () => "The players' contributions are not those that the deal was made from.",
  "unknown-game": () => "The record is of a game that this version does not have.",
  "newer-rules": () => "The game was played on a newer Tableside. Update to replay it.",
  "set-up": () => "The record's options or number of seats are not allowed in this game.",
  move: (number) => `Move ${number} is not legal.`,
  outcome: () => "The recorded result is not the one that the moves lead to.",
};
