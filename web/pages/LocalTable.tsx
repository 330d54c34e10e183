import type { JSX } from "preact";
import { connectLocal } from "#web/connection/local.ts";
import { TablePage } from "#web/room/TablePage.tsx";

export default function LocalTable({ id }: { id: string }): JSX.Element {
  return <TablePage key={id} connect={() => connectLocal(id)} />;
}
