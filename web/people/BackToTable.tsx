/** In the replay of a table's game: the way back to the table, and what is happening there. */
import "./BackToTable.css";
import backIcon from "lucide-static/icons/arrow-left.svg?raw";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Phase } from "#shared/protocol/frames.ts";
import type { ConnectedTable } from "#web/connection/connection.ts";
import { useConnection } from "#web/connection/connection.ts";
import { connectRemote } from "#web/connection/remote.ts";
import { pathOf, tabKeys, type Visit, visits } from "#web/device/visits.ts";
import { text } from "#web/text.ts";
import { Icon } from "#web/ui/Icon.tsx";
import { useNames } from "./names.ts";
import { describeRematch, RematchButton } from "./Rematch.tsx";

function News(props: ConnectedTable & { phase: Phase }): JSX.Element | null {
  const { connection, table, phase } = props;
  const { route } = useLocation();
  const names = useNames(table);
  const [gameNumber] = useState(table.gameNumber);
  const dealtIn = table.gameNumber > gameNumber && table.you.seat !== null;
  useEffect(() => void (dealtIn && route(`/t/${table.id}`)), [dealtIn]);
  if (phase !== "finished") return <p role="status">{text.people.next[phase]}</p>;
  const offer = describeRematch(table, names);
  return (
    <>
      <p role="status">{offer}</p>
      {offer && <RematchButton source={connection} table={table} names={names} />}
    </>
  );
}

/** Someone who reads a replay is still at the table, and is brought back when they are dealt in. */
function Listener({ id }: { id: string }): JSX.Element | null {
  const connection = useConnection(() => connectRemote(id, tabKeys.peek()[id] ?? undefined));
  const table = connection.table.value;
  // There is no state for an instant as a game begins.
  const phase = connection.state.value?.phase ?? (connection.link.value === "open" && "playing");
  return table && phase ? <News connection={connection} table={table} phase={phase} /> : null;
}

export function BackToTable({ id, local }: Pick<Visit, "id" | "local">): JSX.Element {
  // Coming to a game in play would take the seat back from a bot that is standing in.
  const [listens] = useState(
    () =>
      Boolean(tabKeys.peek()[id]) ||
      visits.peek().some((visit) => visit.id === id && visit.phase !== "playing"),
  );
  return (
    <>
      <div class="table-news">{listens && !local && <Listener id={id} />}</div>
      <a class="button button-quiet back-to-table" href={pathOf({ id, local })}>
        <Icon svg={backIcon} />
        <span>{text.people.next.toTable}</span>
      </a>
    </>
  );
}
