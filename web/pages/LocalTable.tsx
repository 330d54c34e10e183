import type { JSX } from "preact";
import { connectLocal } from "../connection/local.ts";
import { TablePage } from "../room/TablePage.tsx";

export default function LocalTable({ id }: { id: string }): JSX.Element {
  return <TablePage key={id} connect={() => connectLocal(id)} />;
}
