/** `tableside play`: a seat at any table, or a game against bots, in the terminal. */

import { Command } from "commander";
import * as v from "valibot";
import { seatingOf } from "#shared/games/seating.ts";
import type { Order } from "#shared/protocol/commands.ts";
import { Name } from "#shared/protocol/fields.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { parseTableLink, type TableAddress } from "#shared/protocol/table-id.ts";
import text from "#shared/text/site/index.ts";
import {
  describeSeats,
  fail,
  GAME_IDS,
  jsonObject,
  readBots,
  readGame,
  readOptions,
} from "./arguments.ts";
import { checkTable, connectLocally, connectOnline } from "./play/connection.ts";
import { identityAt, madeUpName } from "./play/identity.ts";
import { sit } from "./play/seat.ts";

interface Flags {
  name?: string;
  seat?: string;
  watch?: true;
  bots?: string;
  options: unknown;
}

function readName(typed: string | undefined): string | undefined {
  const parsed = v.safeParse(v.optional(Name), typed);
  return parsed.success ? parsed.output : fail(play, text.ui.badName(LIMITS.nameLength));
}

/** What to ask for on reaching a table. A watcher asks for nothing. */
function arrivalAt(link: TableAddress, flags: Flags): Order | null {
  if (link.token) return { type: "redeemSeat", token: link.token };
  if (flags.watch || link.watch) return null;
  const seat = flags.seat ?? (link.seat || undefined);
  return seat === undefined ? { type: "join" } : { type: "sit", seat };
}

async function run(target: string, flags: Flags): Promise<void> {
  const name = readName(flags.name);
  const link = parseTableLink(target);
  if (link) {
    await checkTable(link).catch((fault: Error) => fail(play, fault.message));
    return sit({
      ...identityAt(link.origin, name),
      connect: connectOnline(link),
      arrival: arrivalAt(link, flags),
      staysOn: true,
    });
  }
  if (/[/:]/.test(target))
    fail(play, "that is not a table's link. One looks like https://example.com/t/k7m2pqx9rd.");
  const { id, game } = readGame(play, target);
  const options = readOptions(play, game, flags.options);
  const { min, max, usual } = seatingOf(game, options);
  const bots =
    flags.bots === undefined
      ? Array<string>(min === 1 ? 0 : usual - 1).fill("normal")
      : readBots(play, game, flags.bots);
  if (bots.length + 1 < min || bots.length + 1 > max)
    fail(play, `${describeSeats(game)}, and one of them is yours.`);
  const connect = connectLocally({
    game: id,
    options,
    bots,
    start: true,
  });
  return sit({
    key: "0".repeat(22),
    name: name ?? madeUpName(),
    connect,
    arrival: null,
    staysOn: false,
  });
}

export const play: Command = new Command("play")
  .description("play in the terminal, at a table's link or against bots")
  .argument("<link-or-game>", `a table's link, or one of: ${GAME_IDS}`)
  .option("--name <name>", "what the others call you; it is remembered for each server")
  .option("--seat <seat>", "with a link: the seat to take, such as South or 2")
  .option("--watch", "with a link: take no seat")
  .option("--bots <names>", "with a game: your opponents, separated by commas")
  .option("--options <json>", "with a game: its options, as a JSON object", jsonObject, {})
  .addHelpText(
    "after",
    "\nType help during a game. Exits with 0 when you quit or the game ends, and otherwise with 1.",
  )
  .action(run);
