/** A game against bots that starts at once. Each function gives its address. */
import * as v from "valibot";
import { createLocalTable } from "#web/connection/local.ts";
import { results } from "#web/device/results.ts";
import { settings } from "#web/device/settings.ts";
import { stored } from "#web/device/storage.ts";
import { isTaught } from "#web/device/taught.ts";
import { loadSetup } from "#web/games/setup.ts";
import type { GameEntry } from "#web/table/game.ts";

/** The address of the table that was last made short, where the coach offers the full length. */
export const shortened = stored("shortened", v.nullable(v.string()), null, {
  area: "sessionStorage",
  portable: false,
});

const isNewTo = (game: string): boolean =>
  settings.coach.value &&
  !isTaught(`${game}/goal`) &&
  results.value.every((result) => result.game !== game);

export async function startGame(game: string, entry: GameEntry, chosen?: object): Promise<string> {
  const { setup } = await loadSetup(entry);
  const bots = setup.opponents?.() ?? Array<string>(entry.seating.usual - 1).fill("normal");
  const usual = setup.usualOptions?.();
  const options = chosen ? Object.assign({}, usual, chosen) : usual;
  return `/local/${createLocalTable({ game, options, bots, seat: entry.opener, start: true })}`;
}

/** The game is a short one for someone who is new to it. */
export async function playNow(game: string, entry: GameEntry): Promise<string> {
  if (!entry.short || !isNewTo(game)) return startGame(game, entry);
  shortened.value = await startGame(game, entry, entry.short);
  return shortened.value;
}
