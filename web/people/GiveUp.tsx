/** The questions before conceding a game and before leaving a table. */
import type { JSX } from "preact";
import type { TableFrame } from "#shared/protocol/frames.ts";
import type { Connection } from "#web/connection/connection.ts";
import { reportRefusal } from "#web/connection/order.ts";
import { noteResult, replayPath } from "#web/device/results.ts";
import { tabKeys } from "#web/device/visits.ts";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { toast } from "#web/ui/toast.tsx";
import { forecast } from "./concession.ts";
import { useNames } from "./names.ts";

interface Props {
  connection: Connection;
  table: TableFrame;
  onClose(): void;
}

function Question(props: {
  title: string;
  detail: string;
  answer: string;
  onConfirm(): void;
  onClose(): void;
}): JSX.Element {
  const { title, detail, answer, onConfirm, onClose } = props;
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  const footer = (
    <>
      <Button onClick={onClose}>{text.people.people.sure.stay}</Button>
      <Button variant="primary" onClick={confirm}>
        {answer}
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer} onClose={onClose}>
      <p>{detail}</p>
    </Dialog>
  );
}

export function Concede({ connection, table, onClose }: Props): JSX.Element | null {
  const { people, conceding: words } = text.people;
  const names = useNames(table);
  const { seat } = table.you;
  if (seat === null || connection.state.value?.phase !== "playing") return null;
  const { effect, seats } = forecast(table, seat, connection.local);
  const named = seats.map((each) => names[each] ?? "");
  const concede = async (): Promise<void> => {
    const answer = await connection.send({ type: "concede" });
    reportRefusal(answer);
    // A table on one device has no chat to announce it.
    if (answer.ok && connection.local && effect === "botFinishes") toast(words.done(named));
  };
  return (
    <Question
      title={words.title(names[seat] ?? "")}
      detail={words[effect](named)}
      answer={effect === "offer" ? words.makeOffer : people.concede}
      onConfirm={concede}
      onClose={onClose}
    />
  );
}

export function Leave({ connection, table, onClose }: Props): JSX.Element {
  const words = text.people.people;
  const playing = connection.state.value?.phase === "playing";
  const { id, game, gameNumber } = table;
  const leave = async (): Promise<void> => {
    // Otherwise a reload would seat them again.
    history.replaceState(null, "", "?watch");
    const answer = await connection.send({ type: "leave" });
    reportRefusal(answer);
    // The others may play on for hours, and the loss is certain now.
    if (answer.ok && playing && !tabKeys.peek()[id]) {
      const path = replayPath({ id, local: connection.local }, gameNumber);
      noteResult({ path, game, at: Date.now(), won: false, score: null });
    }
  };
  return (
    <Question
      title={words.leave}
      detail={playing ? words.sure.leaveGame : words.sure.leave}
      answer={words.leave}
      onConfirm={leave}
      onClose={onClose}
    />
  );
}
