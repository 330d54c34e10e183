import "./Closing.css";
import copyIcon from "lucide-static/icons/copy.svg?raw";
import rematchIcon from "lucide-static/icons/rotate-ccw.svg?raw";
import resultIcon from "lucide-static/icons/trophy.svg?raw";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../../shared/protocol/frames.ts";
import { explainRefusal, text } from "../text.ts";
import { Button } from "../ui/Button.tsx";
import { copyText } from "../ui/clipboard.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { toast } from "../ui/toast.tsx";
import { headline } from "./headline.ts";
import type { Session } from "./session.ts";

const loadAfterGame = async () => (await import("../records/AfterGame.tsx")).AfterGame;

/** The closing dialog, and the button that brings it back once it has been put aside. */
export function Closing({ session }: { session: Session }): JSX.Element | null {
  const { game, play, source, connection } = session;
  const table = source.table.value;
  const [aside, setAside] = useState(false);
  const { result } = play.shown.value;
  if (!result) return null;

  const words = text.table.ending;
  const players = play.players.value;
  const named = (wanted: (player: Player, seat: number) => boolean): string[] =>
    play.names.value.filter((_, seat) => players[seat] && wanted(players[seat], seat));
  const { seat } = play.latest.value;
  const agreed = seat !== null && players[seat]?.wantsRematch === true;
  const keen = named(({ bot, wantsRematch }) => bot === null && wantsRematch);
  const awaited = named(({ bot, present, wantsRematch }) => !bot && present && !wantsRematch);
  const conceded = named((_, each) => result.conceded.includes(each));

  const rematch = async (): Promise<void> => {
    const answer = await source.send({ type: "rematch" });
    if (!answer.ok) toast(explainRefusal(answer.error.code));
  };
  const footer = (
    <>
      <p class="closing-rematch" role="status">
        {agreed
          ? awaited.length > 0 && words.waiting(awaited)
          : keen.length > 0 && words.agreed(keen)}
      </p>
      <a class="button button-quiet" href="/">
        {text.table.home}
      </a>
      <Button variant="quiet" onClick={() => setAside(true)}>
        {words.aside}
      </Button>
      <Button icon={copyIcon} onClick={() => copyText(game.resultText(play), words.copied)}>
        {words.copy}
      </Button>
      {seat !== null && (
        <Button variant="primary" icon={rematchIcon} busy={agreed} onClick={rematch}>
          {words.rematch}
        </Button>
      )}
    </>
  );
  return (
    <>
      <Button variant="primary" icon={resultIcon} onClick={() => setAside(false)}>
        {words.show}
      </Button>
      {!aside && (
        <Dialog
          title={headline(result, play)}
          class="closing"
          footer={footer}
          onClose={() => setAside(true)}
        >
          {conceded.length > 0 && <p class="dim">{words.conceded(conceded)}</p>}
          <game.Ending play={play} />
          {connection && table && (
            <Lazy load={loadAfterGame} props={{ connection, table, result }} />
          )}
        </Dialog>
      )}
    </>
  );
}
