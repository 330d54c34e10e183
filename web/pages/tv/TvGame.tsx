import "#web/screen/SceneFrame.css";
import type { JSX } from "preact";
import { t } from "#shared/text/message.ts";
import { useWakeLock } from "#web/screen/attention.ts";
import { Confetti } from "#web/screen/Confetti.tsx";
import { headline, isOwnWin } from "#web/screen/headline.ts";
import { status } from "#web/screen/StatusLine.tsx";
import { useScene } from "#web/screen/scene.ts";
import type { TableProps } from "#web/screen/Table.tsx";

/** A game as any watcher sees it, with nothing to press. */
export function TvGame({ name, session, onFail }: TableProps): JSX.Element {
  const { game, play, source } = session;
  const [box, drawn] = useScene(session, onFail);
  useWakeLock(session);
  const { result } = play.shown.value;
  const onBreak = source.table.value?.break?.begun;
  return (
    <main class="tv-game">
      <header inert>
        <h1>{name}</h1>
        {game.Progress && <game.Progress play={play} />}
      </header>
      <div class="table-stage" inert>
        <div ref={box} class="table-scene" />
        {drawn && game.Overlay && <game.Overlay play={play} />}
        {drawn && result && (
          <div class="tv-ending">
            {isOwnWin(result, play) && <Confetti />}
            <h2>{headline(result, play)}</h2>
            <game.Ending playNext={null} play={play} />
          </div>
        )}
      </div>
      <p role="status">{onBreak ? t("On a break. The clocks are stopped.") : status(play)}</p>
    </main>
  );
}
