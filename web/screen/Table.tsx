/** One game laid out: the bar, the scene, the status line, and whatever stands beside or over them. */
import "./Table.css";
import type { JSX } from "preact";
import { settings, textScale } from "#web/device/settings.ts";
import { seenOf } from "#web/table/seen.ts";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { Lazy } from "#web/ui/Lazy.tsx";
import { Loading } from "#web/ui/Spinner.tsx";
import { Announcer } from "./Announcer.tsx";
import { useReadingTime, useSuspense, useTurnCall, useWakeLock } from "./attention.ts";
import { Closing } from "./Closing.tsx";
import { HandOverCover } from "./HandOverCover.tsx";
import { SceneFrame } from "./SceneFrame.tsx";
import { SidePanel } from "./SidePanel.tsx";
import { StatusLine } from "./StatusLine.tsx";
import { useScene } from "./scene.ts";
import type { Session } from "./session.ts";
import { TableNotices } from "./TableNotices.tsx";
import { TopBar, toggleTextTable } from "./TopBar.tsx";

const loadAskForSeat = async () => (await import("#web/people/AskForSeat.tsx")).AskForSeat;
const loadCoach = async () => (await import("./Coach.tsx")).Coach;
const loadMissed = async () => (await import("./Missed.tsx")).Missed;
const loadTextTable = async () => (await import("./TextTable.tsx")).TextTable;

/** A strip under the scene, for a page that runs the table itself. */
export type Dock = (session: Session) => JSX.Element;

export interface TableProps {
  /** The game's id and its name. */
  id: string;
  name: string;
  session: Session;
  dock?: Dock;
  /** How far the scene may shrink before it scrolls. */
  smallest?: number;
  onFail(): void;
}

export function Table({ id, name, session, dock, smallest, onFail }: TableProps): JSX.Element {
  const { game, play, playback, handOver } = session;
  const { Overlay, Actions } = game;
  const [box, drawn] = useScene(session, onFail);
  useTurnCall(name, session);
  useWakeLock(session);
  useReadingTime(session);
  useSuspense(session);

  const covered = (handOver?.to.value ?? null) !== null;
  const asText = settings.textTable.value;
  // Larger type needs the rail's width more than the hand does.
  const longHand = game.longHand && textScale.value === 1;

  return (
    <main
      class="table"
      data-covered={covered}
      data-lagging={playback.lagging}
      data-long-hand={longHand}
    >
      <Button class="table-skip" variant="primary" onClick={toggleTextTable}>
        {asText ? text.table.hideText : text.table.showText}
      </Button>
      {asText && <Lazy load={loadTextTable} props={{ id, session }} />}
      <div class="table-rail">
        <TableNotices session={session} />
        <TopBar id={id} name={name} session={session} />
        <StatusLine session={session}>
          {/* What one person had half chosen is not offered to the next who holds the device. */}
          {drawn && Actions && <Actions key={play.shown.value.seat} play={play} />}
          <Watcher session={session} />
          {drawn && <Closing session={session} />}
        </StatusLine>
      </div>
      <SceneFrame least={game.least} smallest={smallest}>
        <div ref={box} class="table-scene" onPointerDown={() => playback.hurry()} />
        {drawn ? Overlay && <Overlay play={play} /> : <Loading label={text.table.loading} />}
      </SceneFrame>
      {dock && <div class="table-dock">{dock(session)}</div>}
      {!asText && <SidePanel session={session} />}
      {drawn && !covered && !play.staged && settings.coach.value && (
        <Lazy load={loadCoach} props={{ id, session }} />
      )}
      {drawn && <Absence session={session} />}
      <Announcer session={session} />
      {handOver && <HandOverCover handOver={handOver} play={play} />}
    </main>
  );
}

function Watcher({ session: { connection, play } }: { session: Session }): JSX.Element | null {
  const table = connection?.table.value;
  const { seat, phase } = play.latest.value;
  if (!connection || connection.local || !table || seat !== null || phase !== "playing")
    return null;
  return <Lazy load={loadAskForSeat} props={{ connection, table }} />;
}

function Absence({ session }: { session: Session }): JSX.Element | null {
  const { id, latest, local } = session.play;
  const from = seenOf(id, latest.value)?.moves ?? Infinity;
  if (local || from >= latest.value.moves) return null;
  return <Lazy load={loadMissed} props={{ session, from }} />;
}
