/** What the device notes down about a table while it is there. */

import { effect, untracked } from "@preact/signals";
import type { StateFrame, TableFrame } from "#shared/protocol/frames.ts";
import type { Connection } from "#web/connection/connection.ts";
import { memberships, updateMembership } from "#web/device/results.ts";
import { forgetVisit, noteVisit, tabKeys } from "#web/device/visits.ts";
import { witnessHash, witnessShare } from "#web/device/witness.ts";
import { collectResults } from "#web/records/owed.ts";

/** Notes a game as it begins, and takes the results of those that are over, seen or missed. */
function followResults({ local }: Connection, table: TableFrame, { phase }: StateFrame): void {
  const { id, gameNumber, seats } = table;
  const { member, unseated } = table.you;
  const over = gameNumber - Number(phase === "playing");
  const shared = local && seats.filter((player) => player?.bot === null).length > 1;
  if (member !== undefined && !shared) {
    const counted = gameNumber - Number(phase !== "waiting");
    updateMembership({ id, member }, (known) => ({
      ...(known ?? { id, local, member, counted }),
      begun: gameNumber,
    }));
  }
  const here = memberships.peek().filter((each) => each.id === id);
  // Results go with a seat to its new device.
  if (unseated === "moved") {
    for (const each of here) updateMembership(each, () => null);
    return;
  }
  const behind = here.filter(({ counted }) => counted < over);
  if (behind.length > 0) void collectResults(behind, over);
}

function note(connection: Connection, table: TableFrame, state: StateFrame): void {
  const { local } = connection;
  const { seat, phase, waitingOn } = state;
  const { id, game, gameNumber, commitment } = table;
  if (phase !== "playing") witnessHash(`${id}/${gameNumber + 1}`, commitment);
  // A tab with a key of its own is a guest on this device.
  if (tabKeys.peek()[id]) return;
  followResults(connection, table, state);
  if (seat === null && phase !== "playing") witnessShare(commitment);
  if (table.you.member === undefined) return forgetVisit(id);
  noteVisit({ id, local, game, seat, phase, due: seat !== null && waitingOn.includes(seat) });
}

export const takeNotes = (connection: Connection): (() => void) =>
  effect(() => {
    const state = connection.state.value;
    const table = connection.table.peek();
    if (state && table) untracked(() => note(connection, table, state));
  });
