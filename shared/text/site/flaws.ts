import type { FlawCode } from "#shared/records/flaws.ts";
import { t } from "../message.ts";

/** Why a record does not open or does not verify. */
export const flaws: Record<FlawCode, (detail: string) => string> = {
  "too-large": () => t("The file is too large to be one that Tableside saved."),
  empty: () => t("The file is empty."),
  "utf-16": () => t("The file was saved as UTF-16. Save it again as UTF-8."),
  "not-json": () => t("The file is not JSON text, so it is not one that Tableside saved."),
  "not-utf-8": () =>
    t(
      "The file was saved in an encoding other than UTF-8, such as Windows-1252. Save it again as UTF-8.",
    ),
  "too-intricate": () =>
    t("The file holds too many values, or nests them too deeply, to be one that Tableside saved."),
  truncated: () => t("The file is cut short or damaged: its JSON does not parse. Save it again."),
  "is-export": () =>
    t(
      "The file is an export of a device’s data, not a game’s record. Use Import on the statistics page.",
    ),
  "newer-format": () => t("The record is in a newer format. Update Tableside to open it."),
  "not-record": () => t("The file is JSON, but it is not a game’s record from Tableside."),
  malformed: (place) =>
    t("The record is damaged: its “{place}” is missing or not valid.", { place }),
  secret: () => t("The secret does not match the hash that was published before the deal."),
  "other-commitment": () => t("The record’s hash is not the one that was seen before the deal."),
  "own-bytes": () => t("This device’s random bytes were left out of the shuffle."),
  contributions: () => t("The players’ contributions are not those that the deal was made from."),
  "unknown-game": () => t("The record is of a game that this version does not have."),
  "newer-rules": () => t("The game was played on a newer Tableside. Update to replay it."),
  "set-up": () => t("The record’s options or number of seats are not allowed in this game."),
  move: (number) => t("Move {number} is not legal.", { number }),
  outcome: () => t("The recorded result is not the one that the moves lead to."),
};
