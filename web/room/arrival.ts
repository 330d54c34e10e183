/** What opening a table's link does: it seats you or puts you on the bench, unless the link says otherwise. */
import { nanoid } from "nanoid";
import { useLayoutEffect, useState } from "preact/hooks";
import { parseSeat } from "#shared/protocol/seat-name.ts";
import { parseTableAddress } from "#shared/protocol/table-id.ts";
import type { Connection } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { tabKeys } from "#web/device/visits.ts";

/**
 * Someone who had no key cannot be known to the table. So on a plain link they need not wait to hear
 * how things stand, and their `join` goes out with `hello`.
 */
function joinAtOnce(connection: Connection): Promise<void> | undefined {
  const plain = location.search === "" && location.hash === "";
  return plain && !connection.local ? order(connection, { type: "join" }) : undefined;
}

/** False when the tab is about to connect again, with a key of its own. */
async function arrive(connection: Connection, joining?: Promise<void>): Promise<boolean> {
  const [table, state] = [connection.table.peek(), connection.state.peek()];
  if (!table || !state || connection.local) return true;
  const { token, watch, seat: named = null } = parseTableAddress(location.href) ?? {};
  const wanted = named === null ? null : parseSeat(named, table.seating);

  // A second tab that opens a link to another free seat is a second player.
  const newTab = !Object.hasOwn(tabKeys.peek(), table.id);
  const second = newTab && state.seat !== null && wanted !== null && table.seats[wanted] === null;
  if (newTab) tabKeys.value = { ...tabKeys.peek(), [table.id]: second ? nanoid(32) : null };
  if (second) return false;

  // The link has done its work. A reload, or a copy of the address, should not repeat it.
  if (token || named !== null) history.replaceState(null, "", location.pathname);
  // Whoever was parted from a seat on purpose is told so, and sits again only by choosing to.
  const { unseated, member } = table.you;
  const benched = table.bench.find((each) => each.member === member);
  const parted = (unseated !== undefined && unseated !== "away") || benched?.sittingOut;
  if (joining) await joining;
  else if (token) await order(connection, { type: "redeemSeat", token });
  else if (watch || (parted && named === null)) return true;
  else if (named !== null && state.phase === "waiting") {
    await order(connection, { type: "sit", seat: named || null });
  } else if (state.seat === null && (!benched || state.phase === "waiting")) {
    await order(connection, { type: "join" });
  }
  return true;
}

/** True once the link has been acted on. */
export function useArrival(connection: Connection, newcomer: boolean): boolean {
  const [joining] = useState(() => (newcomer ? joinAtOnce(connection) : undefined));
  const [arrived, setArrived] = useState(false);
  const greeted = connection.link.value !== "connecting";
  useLayoutEffect(() => {
    if (!greeted) return;
    const act = (): void => void arrive(connection).then(setArrived);
    void arrive(connection, joining).then(setArrived);
    // A private link that is pasted over the table's own address changes only the fragment.
    addEventListener("hashchange", act);
    return () => removeEventListener("hashchange", act);
  }, [greeted]);
  // A page that was offline for long enough to lose its place in a waiting room asks for another.
  const lapsed =
    connection.table.value?.you.unseated === "away" &&
    connection.link.value === "open" &&
    connection.state.value?.phase === "waiting";
  useLayoutEffect(() => {
    if (arrived && lapsed) void order(connection, { type: "join" });
  }, [lapsed]);
  return arrived;
}
