/** A shared screen for the room. It has a key of its own and sends no command, so it only ever watches. */
import "./Tv.css";
import { nanoid } from "nanoid";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { parseTableId } from "#shared/protocol/table-id.ts";
import { t } from "#shared/text/message.ts";
import { type Connection, isFinal, type Link, useConnection } from "#web/connection/connection.ts";
import { connectRemote } from "#web/connection/remote.ts";
import { DeadEnd } from "#web/frame/NotFound.tsx";
import { Page } from "#web/frame/Page.tsx";
import { Reconnecting } from "#web/room/Reconnecting.tsx";
import TableScreen from "#web/screen/TableScreen.tsx";
import { useSize } from "#web/table/size.ts";
import { text } from "#web/text.ts";
import { Loading } from "#web/ui/Spinner.tsx";
import { JoinForm } from "../home/JoinForm.tsx";
import { TvGame } from "./TvGame.tsx";
import { TvRoom, TvSide } from "./TvRoom.tsx";

/** Everything is laid out for a screen of about this size, and then enlarged to be read from afar. */
const LAID_OUT = { width: 960, height: 540 };

function Showing({ connection }: { connection: Connection }): JSX.Element {
  const table = connection.table.value;
  const state = connection.state.value;
  if (!table || !state) return <Loading label={text.site.room.opening} />;
  return (
    <>
      {state.view === null ? (
        <TvRoom table={table} />
      ) : (
        <TableScreen connection={connection} Layout={TvGame} />
      )}
      <TvSide table={table} phase={state.phase} />
    </>
  );
}

/** Nobody is there to press Reload, so a download that an outage cut short is made good once that ends. */
function useReloadAfterOutage(link: Link): void {
  const failed = useRef(false);
  useEffect(() => {
    const note = (): void => {
      failed.current = true;
    };
    addEventListener("vite:preloadError", note);
    return () => removeEventListener("vite:preloadError", note);
  }, []);
  useEffect(() => void (link === "open" && failed.current && location.reload()), [link]);
}

function Television({ id }: { id: string }): JSX.Element {
  const connection = useConnection(() => connectRemote(id, nanoid(32)));
  const [frame, size] = useSize();
  const link = connection.link.value;
  useReloadAfterOutage(link);
  if (isFinal(link)) return <DeadEnd {...text.site.deadEnds[link]} />;
  const fit = size && Math.min(size.width / LAID_OUT.width, size.height / LAID_OUT.height);
  return (
    <div ref={frame} class="tv-frame">
      {fit && (
        <div class="tv" style={{ "--magnified": fit }}>
          <Showing connection={connection} />
        </div>
      )}
      <Reconnecting link={link} />
    </div>
  );
}

export default function TvPage({ id: typed }: { id?: string }): JSX.Element {
  const id = parseTableId(typed ?? "");
  if (id) return <Television key={id} id={id} />;
  return (
    <Page title={t("Show on TV")} class="tv-code">
      <h1>{t("Show on TV")}</h1>
      <p class="dim">{t("Type the table’s code to show it on this screen.")}</p>
      <JoinForm action={t("Show")} pathTo={(table) => `/tv/${table.id}`} />
    </Page>
  );
}
