/** `tableside verify`: checks a finished game's record, from a file or a table's link. */

import { createReadStream, existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { Command, InvalidArgumentError } from "commander";
import { findGame } from "#shared/games/index.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { parseTableLink, type TableAddress } from "#shared/protocol/table-id.ts";
import { parseRecord } from "#shared/records/parse.ts";
import { verifyRecord } from "#shared/records/verify.ts";
import { flaws } from "#shared/text/site/flaws.ts";
import { askServer } from "./api.ts";

/** Reads one byte past the limit, and no more, however large the file is. */
const readFile = (path: string): Promise<Uint8Array> =>
  buffer(createReadStream(path, { end: LIMITS.recordFileBytes }));

/** A replay's link names its game. A table's link means the last game that it finished. */
async function download(origin: string, { id, replay }: TableAddress): Promise<Uint8Array> {
  return (
    await askServer(origin, `/tables/${id}/record${replay ? `?game=${replay}` : ""}`)
  ).bytes();
}

async function check(source: string, { commitment }: { commitment?: string }): Promise<string> {
  const link = existsSync(source) ? null : parseTableLink(source);
  const parsed = parseRecord(await (link ? download(link.origin, link) : readFile(source)));
  if (!parsed.ok) throw new Error(flaws[parsed.error.code](parsed.error.detail));

  const { record } = parsed;
  const game = findGame(record.game);
  const witness = commitment === undefined ? undefined : { commitment };
  const verdict = verifyRecord(record, game, witness);
  if (!verdict.ok) throw new Error(flaws[verdict.error.code](verdict.error.detail));
  return [
    `Verified: ${game?.title}, ${record.moves.length} moves, ${record.ending}.`,
    `Scores: ${record.outcome.scores.join(", ")}`,
    `The deal was fixed by the secret whose hash is ${record.commitment}`,
  ].join("\n");
}

function parseHash(typed: string): string {
  const hash = typed.replace(/\s/g, "").toLowerCase();
  if (/^[\da-f]{64}$/.test(hash)) return hash;
  throw new InvalidArgumentError("A hash is 64 characters, each 0 to 9 or a to f.");
}

export const verify = new Command("verify")
  .description("check that a finished game was dealt fairly and played by the rules")
  .argument("<file-or-link>", "a saved record, or the link of a table or of a replay")
  .option("--commitment <hash>", "the hash that you saw before the deal", parseHash)
  .addHelpText("after", "\nExits with 0 if the game verifies, and otherwise with 1.")
  .action(async (source: string, options: { commitment?: string }) => {
    try {
      console.log(await check(source, options));
    } catch (fault) {
      console.error(`Not verified. ${fault instanceof Error ? fault.message : fault}`);
      process.exitCode = 1;
    }
  });
