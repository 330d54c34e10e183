import type { FlawCode } from "../../records/flaws.ts";

/** Why a record does not open or does not verify. */
export const flaws: Record<FlawCode, (detail: string) => string> = {
  "too-large": () => "The file is too large to be one that Tableside saved.",
  empty: () => "The file is empty.",
  "utf-16": () => "The file was saved as UTF-16. Save it again as UTF-8.",
  "not-json": () => "The file is not JSON text, so it is not one that Tableside saved.",
  "not-utf-8": () =>
    "The file was saved in an encoding other than UTF-8, such as Windows-1252. Save it again as UTF-8.",
  "too-intricate": () =>
    "The file holds too many values, or nests them too deeply, to be one that Tableside saved.",
  truncated: () => "The file is cut short or damaged: its JSON does not parse. Save it again.",
  "is-export": () =>
    "The file is an export of a device’s data, not a game’s record. Use Import on the statistics page.",
  "newer-format": () => "The record is in a newer format. Update Tableside to open it.",
  "not-record": () => "The file is JSON, but it is not a game’s record from Tableside.",
  malformed: (place) => `The record is damaged: its “${place}” is missing or not valid.`,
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
