/** The screen that every game is played on. It loads the game, and starts afresh for each one. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameText } from "#shared/games/words.ts";
import { Crashed } from "#web/frame/Crashed.tsx";
import { LoadFailed } from "#web/frame/LoadFailed.tsx";
import { findEntry } from "#web/games/index.ts";
import { loadCatalogue } from "#web/language.ts";
import type { GameTable } from "#web/table/game.ts";
import { text } from "#web/text.ts";
import { useLoaded } from "#web/ui/loaded.ts";
import { Loading } from "#web/ui/Spinner.tsx";
import { Session, type TableSource } from "./session.ts";
import { type Dock, Table, type TableProps } from "./Table.tsx";

interface LoadedGame {
  id: string;
  name: string;
  table: GameTable;
  text: GameText;
}

async function loadGame(id: string): Promise<LoadedGame> {
  const entry = findEntry(id);
  if (!entry) throw new Error(`This page does not know the game ${id}.`);
  const [table, messages] = await Promise.all([entry.table(), loadCatalogue(entry.catalogue)]);
  return { id, name: entry.blurb().name, table: table.default, text: messages };
}

interface Arrangement {
  dock?: Dock;
  /** What lays the game out, if not the usual table. */
  Layout?: (props: TableProps) => JSX.Element;
}

export default function TableScreen({
  connection,
  ...arrangement
}: Arrangement & { connection: TableSource }): JSX.Element {
  const { game = "", gameNumber, id } = connection.table.value ?? {};
  const { value, failed } = useLoaded(() => loadGame(game), game);
  if (game && failed) return <LoadFailed />;
  if (!value) return <LoadingTable />;
  return <OneGame key={`${id}/${gameNumber}`} source={connection} game={value} {...arrangement} />;
}

function OneGame({
  source,
  game,
  dock,
  Layout = Table,
}: Arrangement & { source: TableSource; game: LoadedGame }): JSX.Element {
  const [session, setSession] = useState<Session | null>(null);
  const [failed, setFailed] = useState(false);
  useLayoutEffect(() => {
    const gameNumber = source.table.peek()?.gameNumber;
    let opened: Session | null = null;
    const unfollow = source.follow((frame) => {
      // The next game's first state may arrive before this screen has been taken down.
      if (source.table.peek()?.gameNumber !== gameNumber) return;
      // A game that has failed has no view, and its own screen takes the place of this one.
      if (frame.view === null) return;
      if (opened) return opened.receive(frame);
      opened = new Session(source, game.table, game.text, frame);
      setSession(opened);
    });
    return () => {
      unfollow();
      opened?.close();
    };
  }, [source, game]);
  if (failed) return <Crashed />;
  if (!session) return <LoadingTable />;
  return (
    <Layout
      id={game.id}
      name={game.name}
      session={session}
      dock={dock}
      onFail={() => setFailed(true)}
    />
  );
}

const LoadingTable = (): JSX.Element => (
  <main class="table-wait">
    <Loading label={text.table.loading} />
  </main>
);
