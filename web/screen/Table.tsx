/** One game laid out: the bar, the scene, the status line, and whatever stands beside or over them. */
import "./Table.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { settings } from "#web/device/settings.ts";
import type { TableScene } from "#web/table/playback.ts";
import { text } from "#web/text.ts";
import { NoticePlace } from "#web/ui/Banner.tsx";
import { Button } from "#web/ui/Button.tsx";
import { Lazy } from "#web/ui/Lazy.tsx";
import { Loading } from "#web/ui/Spinner.tsx";
import { useReadingTime, useTurnCall, useWakeLock } from "./attention.ts";
import { Closing } from "./Closing.tsx";
import { HandOverCover } from "./HandOverCover.tsx";
import { Announcer, MoveList } from "./MoveList.tsx";
import { SceneFrame } from "./SceneFrame.tsx";
import { StatusLine } from "./StatusLine.tsx";
import type { Session } from "./session.ts";
import { TopBar, toggleTextTable } from "./TopBar.tsx";

const loadTextTable = async () => (await import("./TextTable.tsx")).TextTable;

/** A strip under the scene, for a page that runs the table itself. */
export type Dock = (session: Session) => JSX.Element;

interface TableProps {
  /** The game's id and its name. */
  id: string;
  name: string;
  session: Session;
  dock?: Dock;
  onFail(): void;
}

export function Table({ id, name, session, dock, onFail }: TableProps): JSX.Element {
  const { game, play, playback, handOver } = session;
  const { Overlay, Actions } = game;
  const box = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState(false);

  useEffect(() => {
    if (!box.current) return;
    let scene: TableScene | null = null;
    let wanted = true;
    game.mount(box.current, play).then(
      (mounted) => {
        if (!wanted) return mounted.destroy();
        scene = mounted;
        playback.start(mounted);
        setDrawn(true);
      },
      (error: unknown) => {
        console.error(error);
        onFail();
      },
    );
    return () => {
      wanted = false;
      playback.stop();
      scene?.destroy();
    };
  }, [session]);
  useTurnCall(name, session);
  useWakeLock(session);
  useReadingTime(session);

  const covered = (handOver?.to.value ?? null) !== null;
  const asText = settings.textTable.value;
  const pinned = asText ? [] : game.drawers.filter((drawer) => drawer.pinned);
  return (
    <main class="table" data-covered={covered} data-lagging={playback.lagging}>
      <Button class="table-skip" variant="primary" onClick={toggleTextTable}>
        {asText ? text.table.hideText : text.table.showText}
      </Button>
      {asText && <Lazy load={loadTextTable} props={{ id, play }} />}
      <div class="table-rail">
        <Notices session={session} />
        <TopBar id={id} name={name} session={session} />
        <StatusLine session={session}>
          {drawn && Actions && <Actions play={play} />}
          {drawn && <Closing session={session} />}
        </StatusLine>
      </div>
      <SceneFrame least={game.least}>
        <div ref={box} class="table-scene" onPointerDown={() => playback.hurry()} />
        {drawn ? Overlay && <Overlay play={play} /> : <Loading label={text.table.loading} />}
      </SceneFrame>
      {dock && <div class="table-dock">{dock(session)}</div>}
      {pinned.length > 0 && (
        <aside class="table-side">
          {pinned.map(({ label, Panel }) => (
            <section key={label}>
              <h2>{label(play.text)}</h2>
              <Panel play={play} />
            </section>
          ))}
          <section class="table-side-moves">
            <h2>{text.table.moves}</h2>
            <MoveList session={session} />
          </section>
        </aside>
      )}
      <Announcer session={session} />
      {handOver && <HandOverCover handOver={handOver} play={play} />}
    </main>
  );
}

/** Between notices their place has the last move, unless the status line is telling it. */
function Notices({ session: { log, source } }: { session: Session }): JSX.Element {
  const last = source.caption?.value ? undefined : log.recent.value.at(-1);
  return <NoticePlace class="table-notices" idle={last?.sentence} />;
}
