/** The notices of an online table: questions that need an answer, and the latest thing said. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { StateFrame, TableFrame } from "#shared/protocol/frames.ts";
import { WAITS } from "#shared/protocol/limits.ts";
import { t } from "#shared/text/message.ts";
import type { ConnectedTable, Connection } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { settings } from "#web/device/settings.ts";
import { text } from "#web/text.ts";
import { Banner } from "#web/ui/Banner.tsx";
import { Button } from "#web/ui/Button.tsx";
import { ChatText, chatStateOf } from "./Chat.tsx";
import { isHeard } from "./chat-lines.ts";
import { Introduction } from "./NameAndAvatar.tsx";
import { AWAY_MS, useChat, useNames } from "./names.ts";
import { Returning } from "./Returning.tsx";
import { type Request, requestsOf } from "./requests.ts";
import { SeatNews } from "./SeatNews.tsx";

const BUBBLE_MS = 4500;

/** The longest of the waits that matter which has passed since the last move, break or change of people. */
function useWait(connection: Connection, table: TableFrame, state: StateFrame): number {
  const people = table.seats.map((player) => player?.present && player.member);
  const moment = `${table.gameNumber} ${state.moves} ${table.break?.begun} ${people}`;
  const [waited, setWaited] = useState({ moment, ms: 0 });
  const others = state.seat !== null && state.waitingOn.some((seat) => seat !== state.seat);
  useEffect(() => {
    if (!others || table.settings.clock === "day") return;
    const timers = [AWAY_MS, WAITS.idleSeconds * 1000].map((ms) =>
      setTimeout(() => setWaited({ moment, ms }), ms),
    );
    // A socket can die without closing, and a sleeping table would never notice.
    timers.push(setTimeout(() => connection.callRoll(), WAITS.silentSeconds * 1000 + AWAY_MS));
    return () => timers.forEach(clearTimeout);
  }, [moment, others, table.settings.clock]);
  return waited.moment === moment ? waited.ms : 0;
}

function Bubble({ connection }: { connection: Connection }): JSX.Element | null {
  const line = useChat(connection).at(-1);
  const { open, read } = chatStateOf(connection);
  const [seen, setSeen] = useState(line?.id);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(line?.id), BUBBLE_MS);
    return () => clearTimeout(timer);
  }, [line?.id]);
  const finished = connection.state.value?.phase === "finished";
  // The closing dialog says who conceded.
  const inResult = finished && line && "notice" in line && line.notice === "conceded";
  if (
    !line ||
    line.id === seen ||
    line.id <= read.value ||
    inResult ||
    open.value ||
    !isHeard(line) ||
    (settings.muteChat.value && !("notice" in line))
  )
    return null;
  return <Banner key={line.id} kind="chat" message={<ChatText line={line} />} />;
}

export function Notices(props: ConnectedTable & { state: StateFrame }): JSX.Element {
  const { connection, table, state } = props;
  const names = useNames(table);
  const [dismissed, setDismissed] = useState<string[]>([]);
  const keyOf = ({ message }: Request): string => `${table.gameNumber} ${state.moves} ${message}`;
  const request = requestsOf(table, state, names, useWait(connection, table, state)).find(
    (each) => !dismissed.includes(keyOf(each)),
  );
  return (
    <>
      {request && (
        <Banner key={request.message} kind="request" message={request.message}>
          {request.optional && (
            <Button variant="quiet" onClick={() => setDismissed([...dismissed, keyOf(request)])}>
              {text.people.requests.dismiss}
            </Button>
          )}
          {request.answers.map(([label, command], index, { length }) => (
            <Button
              key={label}
              variant={index === length - 1 ? "primary" : "quiet"}
              onClick={() => order(connection, command)}
            >
              {label}
            </Button>
          ))}
        </Banner>
      )}
      {table.break?.begun && (
        <Banner kind="chat" message={t("On a break. The clocks are stopped.")}>
          {state.seat !== null && (
            <Button
              variant="primary"
              onClick={() => order(connection, { type: "takeBreak", agree: false })}
            >
              {t("End the break")}
            </Button>
          )}
        </Banner>
      )}
      {state.phase !== "waiting" && (
        <Introduction connection={connection} table={table} inRoom={false} />
      )}
      <Returning connection={connection} table={table} />
      <SeatNews key={table.you.unseated} table={table} names={names} />
      <Bubble connection={connection} />
    </>
  );
}
