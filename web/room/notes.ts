/** What the device notes down about a table while it is there. */
import { effect, untracked } from "@preact/signals";
import type { StateFrame, TableFrame } from "../../shared/protocol/frames.ts";
import type { Connection } from "../connection/connection.ts";
import { noteResult } from "../device/results.ts";
import { forgetVisit, noteVisit, pathOf, tabKeys } from "../device/visits.ts";
import { witnessHash, witnessShare } from "../device/witness.ts";

function note(
  { local }: Connection,
  table: TableFrame,
  { seat, phase, waitingOn, result }: StateFrame,
): void {
  const { id, game, gameNumber, commitment } = table;
  if (phase !== "playing") witnessHash(`${id}/${gameNumber + 1}`, commitment);
  // A tab with a key of its own is a guest on this device.
  if (tabKeys.peek()[id]) return;
  if (seat === null) {
    if (phase !== "playing") witnessShare(commitment);
    return forgetVisit(id);
  }
  noteVisit({ id, local, game, seat, phase, due: waitingOn.includes(seat) });
  const shared = local && table.seats.filter((player) => player?.bot === null).length > 1;
  if (!result || result.ending === "abandoned" || shared) return;
  const path = `${pathOf({ id, local })}/replay/${gameNumber}`;
  const own = {
    path,
    game,
    at: Date.now(),
    won: result.winners.includes(seat),
    score: result.scores[seat] ?? 0,
  };
  // A game on the device whose rules were changed in play leaves no record, and does not count.
  if (!local) noteResult(own);
  else
    void import("../connection/past.ts")
      .then(({ fetchRecord }) => fetchRecord({ id, local }, gameNumber))
      .then(({ ok }) => ok && noteResult(own));
}

export const takeNotes = (connection: Connection): (() => void) =>
  effect(() => {
    const state = connection.state.value;
    const table = connection.table.peek();
    if (state && table) untracked(() => note(connection, table, state));
  });
