import "./Closing.css";
import copyIcon from "lucide-static/icons/copy.svg?raw";
import resultIcon from "lucide-static/icons/trophy.svg?raw";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { describeRematch, RematchButton } from "#web/people/Rematch.tsx";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { copyText } from "#web/ui/clipboard.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Lazy } from "#web/ui/Lazy.tsx";
import { Confetti } from "./Confetti.tsx";
import { headline, isOwnWin } from "./headline.ts";
import type { Session } from "./session.ts";

const loadAfterGame = async () => (await import("./AfterGame.tsx")).AfterGame;

/** Online, the others have not agreed to it, so it waits in the waiting room. */
async function playNext(connection: Connection, game: string, options: unknown): Promise<void> {
  await order(connection, { type: "chooseGame", game });
  await order(connection, { type: "configure", options });
  if (connection.local) await order(connection, { type: "start" });
}

/** The closing dialog, and the button that brings it back once it has been put aside. */
export function Closing({ session }: { session: Session }): JSX.Element | null {
  const { game, play, source, connection } = session;
  const table = source.table.value;
  const [aside, setAside] = useState(false);
  const { result } = play.shown.value;
  // Only a win that is seen to happen is celebrated: not after a reload, nor in a reopened dialog.
  const [fresh, setFresh] = useState(!result);
  if (!result) return null;

  const words = text.table.ending;
  const names = play.names.value;
  const conceded = names.filter((_, seat) => result.conceded.includes(seat));
  function putAside(): void {
    setAside(true);
    setFresh(false);
  }
  const footer = (
    <>
      <p class="closing-rematch" role="status">
        {table && describeRematch(table, names)}
      </p>
      <a class="button button-quiet" href="/">
        {text.table.home}
      </a>
      <Button variant="quiet" class="closing-aside" onClick={putAside}>
        {words.aside}
      </Button>
      <Button icon={copyIcon} onClick={() => copyText(game.resultText(play), words.copied)}>
        {words.copy}
      </Button>
      {table && !play.staged && <RematchButton source={source} table={table} names={names} />}
    </>
  );
  return (
    <>
      <Button variant="primary" icon={resultIcon} onClick={() => setAside(false)}>
        {words.show}
      </Button>
      {!aside && (
        <Dialog
          unasked
          title={headline(result, play)}
          class="closing"
          footer={footer}
          onClose={putAside}
        >
          {fresh && isOwnWin(result, play) && <Confetti />}
          {conceded.length > 0 && <p class="dim">{words.conceded(conceded)}</p>}
          <game.Ending
            play={play}
            playNext={
              connection && table?.you.host
                ? (options) => playNext(connection, table.game, options)
                : null
            }
          />
          {connection && table && (
            <Lazy load={loadAfterGame} props={{ connection, table, result }} />
          )}
        </Dialog>
      )}
    </>
  );
}
