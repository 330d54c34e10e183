import type { Text } from "./index.ts";

/** Words for a refusal's code, from the game's own messages or else the table's. */
export function explainCode(
  code: string,
  { errors }: Text,
  game: Readonly<Record<string, string>> = {},
): string {
  const known = new Map(Object.entries({ ...errors, ...game }));
  return known.get(code) ?? errors["table/failed"];
}
