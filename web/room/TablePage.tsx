/** One table for as long as its address is open: the waiting room, then the game. */
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Phase } from "#shared/protocol/frames.ts";
import {
  type ConnectedTable,
  type Connection,
  isFinal,
  useConnection,
} from "#web/connection/connection.ts";
import { LoadFailed } from "#web/frame/LoadFailed.tsx";
import { DeadEnd } from "#web/frame/NotFound.tsx";
import { Page } from "#web/frame/Page.tsx";
import { findEntry } from "#web/games/index.ts";
import { playerName, storedKey } from "#web/identity.ts";
import type { GameEntry } from "#web/table/game.ts";
import { text } from "#web/text.ts";
import { Lazy } from "#web/ui/Lazy.tsx";
import { useLasting } from "#web/ui/lasting.ts";
import { usePart } from "#web/ui/loaded.ts";
import { Loading } from "#web/ui/Spinner.tsx";
import { useArrival } from "./arrival.ts";
import { takeNotes } from "./notes.ts";
import { loadRoom, loadTableScreen, preloadTable } from "./preload.ts";
import { Reconnecting } from "./Reconnecting.tsx";

/** A table that opens sooner than this is the first thing that is drawn. */
const UNNOTICED_MS = 150;
const PATIENCE_MS = 5000;

const loadFaulted = async () => (await import("./Faulted.tsx")).Faulted;
const loadAlerts = async () => (await import("#web/person/TableAlerts.tsx")).TableAlerts;
const loadNotices = async () => (await import("#web/people/Notices.tsx")).Notices;

interface Props {
  connection: Connection;
  /** What stands in while there is nothing to show. */
  opening: JSX.Element | null;
}

function Opening(): JSX.Element {
  const slow = useLasting(true, PATIENCE_MS);
  return (
    <Page>
      <Loading label={slow ? text.site.room.stillOpening : text.site.room.opening} />
    </Page>
  );
}

function Waiting({
  opening,
  ...room
}: Props & ConnectedTable & { entry: GameEntry }): JSX.Element | null {
  const { value, failed } = usePart(loadRoom);
  if (failed) return <LoadFailed />;
  return value ? <value.Room {...room} /> : opening;
}

function InPlay({ connection, opening }: Props): JSX.Element | null {
  const { value, failed } = usePart(loadTableScreen);
  const entry = findEntry(connection.table.value?.game ?? "");
  useEffect(() => void (entry && preloadTable(entry)), [entry]);
  if (failed) return <LoadFailed />;
  return value ? <value.default connection={connection} /> : opening;
}

function Screen({
  connection,
  opening,
  newcomer,
}: Props & { newcomer: boolean }): JSX.Element | null {
  const arrived = useArrival(connection, newcomer);
  const painted = useLasting(arrived, 0);
  // There is no state for an instant between two games, and the screen must not blink.
  const phase = useRef<Phase>("waiting");
  phase.current = connection.state.value?.phase ?? phase.current;
  const table = connection.table.value;
  const link = connection.link.value;
  const { deadEnds } = text.site;
  if (link === "missing" && connection.local) return <DeadEnd {...deadEnds.elsewhere} />;
  if (isFinal(link)) return <DeadEnd {...deadEnds[link]} />;
  if (!table || !arrived) return opening;
  const entry = findEntry(table.game);
  // A page from before a deployment may not know the game. Reloading mends that.
  if (!entry) return <LoadFailed />;
  const state = connection.state.value;
  return (
    <>
      {phase.current === "waiting" ? (
        <Waiting connection={connection} opening={opening} table={table} entry={entry} />
      ) : state?.result && state.view === null ? (
        <Lazy load={loadFaulted} props={{ connection, table, result: state.result }} />
      ) : (
        <InPlay connection={connection} opening={opening} />
      )}
      {state && !connection.local && (
        <Lazy load={loadNotices} props={{ connection, table, state }} />
      )}
      {painted && !connection.local && (
        <Lazy load={loadAlerts} props={{ connection, id: table.id }} />
      )}
    </>
  );
}

function followName(connection: Connection): () => void {
  let known = playerName();
  return effect(() => {
    const name = playerName();
    if (name !== known) void connection.send({ type: "rename", name });
    known = name;
  });
}

export function TablePage({ connect }: { connect(): Connection }): JSX.Element {
  // Connecting makes a key.
  const [newcomer] = useState(() => storedKey.peek() === null);
  const connection = useConnection(connect);
  const noticed = useLasting(true, UNNOTICED_MS);
  useEffect(() => followName(connection), [connection]);
  useLayoutEffect(() => takeNotes(connection), [connection]);
  return (
    <>
      <Screen connection={connection} opening={noticed ? <Opening /> : null} newcomer={newcomer} />
      <Reconnecting link={connection.link.value} />
    </>
  );
}
