import "#web/ui/fields.css";
import "./Lobby.css";
import emptyIcon from "lucide-static/icons/armchair.svg?raw";
import offlineIcon from "lucide-static/icons/wifi-off.svg?raw";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LobbyPage } from "#shared/protocol/api.ts";
import { fetchLobby, watchLobby } from "#web/connection/lobby.ts";
import { findEntry, games } from "#web/games/index.ts";
import { explainRefusal, text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { Empty } from "#web/ui/Empty.tsx";
import { useLasting } from "#web/ui/lasting.ts";
import { Loading } from "#web/ui/Spinner.tsx";
import { toast } from "#web/ui/toast.tsx";
import { LobbyRow } from "./LobbyRow.tsx";

const PATIENCE_MS = 5000;
const AGE_TICK_MS = 30_000;

function useOnline(): boolean {
  const [online, setOnline] = useState(navigator.onLine);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["online", "offline"])
      addEventListener(type, () => setOnline(navigator.onLine), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return online;
}

function useNow(): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), AGE_TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

/** The list is live until someone asks for older tables; it then holds still under their finger. */
function Tables({ live, game }: { live: LobbyPage; game: string | undefined }): JSX.Element {
  const [paged, setPaged] = useState<LobbyPage | null>(null);
  const now = useNow();
  const { tables, next } = paged ?? live;
  const showMore = async (): Promise<void> => {
    const page = await fetchLobby({ game, after: next ?? undefined });
    if (page.ok) setPaged({ tables: [...tables, ...page.tables], next: page.next });
    else toast(explainRefusal(page.error.code));
  };
  if (tables.length === 0) return <Empty icon={emptyIcon} {...text.site.lobby.empty} />;
  return (
    <>
      <ul>
        {tables.map((table) => {
          const entry = findEntry(table.game);
          return entry && <LobbyRow key={table.id} table={table} entry={entry} now={now} />;
        })}
      </ul>
      {next && (
        <Button variant="quiet" class="lobby-more" onClick={showMore}>
          {text.site.lobby.more}
        </Button>
      )}
    </>
  );
}

export function Lobby(): JSX.Element {
  const words = text.site.lobby;
  const [page, setPage] = useState<LobbyPage | null>(null);
  const [game, setGame] = useState<string>();
  const [broken, setBroken] = useState(false);
  useEffect(() => {
    setPage(null);
    const show = (fresh: LobbyPage): void => {
      setPage(fresh);
      setBroken(false);
    };
    return watchLobby(game, show, () => setBroken(true));
  }, [game]);
  const online = useOnline();
  const unreachable = useLasting(page === null || broken, PATIENCE_MS) || !online;
  const content = page ? <Tables live={page} game={game} /> : <Loading label={words.loading} />;
  return (
    <section class="lobby" aria-labelledby="lobby-title">
      <div class="lobby-head">
        <h2 id="lobby-title">{words.title}</h2>
        <select
          class="input"
          aria-label={words.game}
          onChange={({ currentTarget }) => setGame(currentTarget.value || undefined)}
        >
          <option value="">{words.allGames}</option>
          {Object.entries(games).map(([id, { blurb }]) => (
            <option key={id} value={id}>
              {blurb().name}
            </option>
          ))}
        </select>
      </div>
      <div class="panel">
        {unreachable ? <Empty icon={offlineIcon} {...words.offline} /> : content}
      </div>
    </section>
  );
}
