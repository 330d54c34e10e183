import type { Seat, Seating } from "#shared/games/game.ts";

/** The seat that a link names: `South` or `s`, in any letter case, or `2` for the second. */
export function parseSeat(input: string, { names = [], max }: Seating): Seat | null {
  const text = input.normalize("NFKC").trim().toLowerCase();
  const seat = /^\d+$/.test(text)
    ? Number(text) - 1
    : names.findIndex((name) => [name, name.charAt(0)].some((form) => form.toLowerCase() === text));
  return seat >= 0 && seat < max ? seat : null;
}
