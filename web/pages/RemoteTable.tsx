import type { JSX } from "preact";
import { parseTableId } from "#shared/protocol/table-id.ts";
import { connectRemote } from "#web/connection/remote.ts";
import { tabKeys } from "#web/device/visits.ts";
import { DeadEnd } from "#web/frame/NotFound.tsx";
import { TablePage } from "#web/room/TablePage.tsx";
import { text } from "#web/text.ts";

export default function RemoteTable({ id: typed }: { id: string }): JSX.Element {
  const id = parseTableId(typed);
  if (!id) return <DeadEnd {...text.site.deadEnds.missing} />;
  const key = tabKeys.value[id] ?? undefined;
  return <TablePage key={id + key} connect={() => connectRemote(id, key)} />;
}
