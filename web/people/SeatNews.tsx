import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Names } from "#shared/games/words.ts";
import type { TableFrame } from "#shared/protocol/frames.ts";
import { createTable } from "#web/connection/api.ts";
import { reportRefusal } from "#web/connection/order.ts";
import { text } from "#web/text.ts";
import { Banner } from "#web/ui/Banner.tsx";
import { Button } from "#web/ui/Button.tsx";
import { peopleWho } from "./names.ts";

function NewTable({ game }: { game: string }): JSX.Element {
  const { route } = useLocation();
  const [busy, setBusy] = useState(false);
  const open = async (): Promise<void> => {
    setBusy(true);
    const table = await createTable(game);
    setBusy(false);
    reportRefusal(table);
    if (table.ok) route(`/t/${table.id}`);
  };
  return (
    <Button variant="primary" busy={busy} onClick={open}>
      {text.people.requests.newTable}
    </Button>
  );
}

/** Tells a watcher what has become of the seat that they had, or asked for. */
export function SeatNews({
  table,
  names,
}: {
  table: TableFrame;
  names: Names;
}): JSX.Element | null {
  const words = text.people.requests;
  const { claiming, unseated } = table.you;
  const [read, setRead] = useState(false);
  if (claiming !== null) {
    const deserted =
      table.hostAway && peopleWho(table, names, ({ present }) => present).length === 0;
    if (!deserted) return <Banner kind="request" message={words.claiming(names[claiming] ?? "")} />;
    return (
      <Banner kind="request" message={words.nobody}>
        <NewTable game={table.game} />
      </Banner>
    );
  }
  if (!unseated || read) return null;
  return (
    <Banner kind="request" message={words.unseated[unseated]}>
      <Button onClick={() => setRead(true)}>{words.understood}</Button>
    </Banner>
  );
}
