/** The notices of an online table: questions that need an answer, and the latest thing said. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "#shared/games/game.ts";
import type { Names } from "#shared/games/words.ts";
import type { Order } from "#shared/protocol/commands.ts";
import type { StateFrame, TableFrame } from "#shared/protocol/frames.ts";
import { WAITS } from "#shared/protocol/limits.ts";
import { t } from "#shared/text/message.ts";
import type { Connection } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { settings } from "#web/device/settings.ts";
import { text } from "#web/text.ts";
import { Banner } from "#web/ui/Banner.tsx";
import { Button } from "#web/ui/Button.tsx";
import { composing, isHeard, Said } from "./Chat.tsx";
import { hasConceded, offersOn } from "./concession.ts";
import { Introduction } from "./Look.tsx";
import { AWAY_MS, useChat, useNames } from "./names.ts";
import { Returning } from "./Returning.tsx";
import { SeatNews } from "./SeatNews.tsx";

const BUBBLE_MS = 4500;

interface Request {
  message: string;
  answers: [label: string, command: Order][];
  /** Whether it can be waved away, for this move. */
  optional?: boolean;
}

function concessionOf(table: TableFrame, own: Seat, names: Names): Request | null {
  const { conceding: words, people, requests } = text.people;
  const { offered, awaited } = offersOn(table, own);
  const named = (seats: Seat[]): string[] => seats.map((seat) => names[seat] ?? "");
  if (offered.length === 0) return null;
  if (offered.includes(own)) {
    return {
      message: words.awaited(named(awaited)),
      answers: [[requests.withdraw, { type: "playOn" }]],
      optional: true,
    };
  }
  return {
    message: words.offered(named(offered)),
    answers: [
      [people.concede, { type: "concede" }],
      [words.playOn, { type: "playOn" }],
    ],
  };
}

function breakRequest(table: TableFrame, own: Seat, names: Names): Request | null {
  const words = text.people.requests;
  const { agreed = [], begun } = table.break ?? {};
  const vote = (agree: boolean): Order => ({ type: "takeBreak", agree });
  if (agreed.length === 0 || begun) return null;
  if (agreed.includes(own)) {
    return {
      message: t("Waiting for the others to agree to a break."),
      answers: [[words.withdraw, vote(false)]],
    };
  }
  return {
    message: t("{name} asks for a break.", { name: names[agreed[0] ?? 0] ?? "" }),
    answers: [
      [words.refuse, vote(false)],
      [words.allow, vote(true)],
    ],
  };
}

function requestOf(
  table: TableFrame,
  state: StateFrame,
  names: Names,
  waited: number,
): Request | null {
  const words = text.people.requests;
  const { seat: own, host } = table.you;
  const answers = host || (table.hostAway && own !== null);
  const claimed = answers ? table.seats.findIndex((player) => player?.claimant) : -1;
  const claimant = table.seats[claimed]?.claimant;
  if (claimant) {
    const answer = (grant: boolean): Order => ({ type: "answerClaim", seat: claimed, grant });
    return {
      message: words.claim(claimant, names[claimed] ?? ""),
      answers: [
        [words.refuse, answer(false)],
        [words.allow, answer(true)],
      ],
    };
  }
  const self = own === null ? null : table.seats[own];
  if (own === null || !self || hasConceded(table, own) || state.phase !== "playing") return null;
  if (self.standIn) return { message: words.standIn, answers: [[words.back, { type: "back" }]] };

  const playing = table.seats.flatMap((player, seat) =>
    player?.bot === null && !player.standIn ? { ...player, seat } : [],
  );
  const { seat: asker = 0, agreed } = state.takeBack ?? {};
  const vote = (agree: boolean): Order => ({ type: "answerTakeBack", agree });
  if (agreed && !agreed.includes(own))
    return {
      message: words.takeBack(names[asker] ?? ""),
      answers: [
        [words.refuse, vote(false)],
        [words.allow, vote(true)],
      ],
    };
  if (agreed && asker === own) {
    const awaited = playing
      .filter(({ seat }) => !agreed.includes(seat))
      .map(({ seat }) => names[seat] ?? "");
    return { message: words.asked(awaited), answers: [[words.withdraw, vote(false)]] };
  }

  if (table.break) return breakRequest(table, own, names) ?? concessionOf(table, own, names);
  const slow = table.settings.clock === "day";
  const late = playing.find(
    ({ seat, present, lapsed }) =>
      seat !== own &&
      state.waitingOn.includes(seat) &&
      (slow ? lapsed : waited >= (present ? WAITS.idleSeconds * 1000 : AWAY_MS)),
  );
  if (!late) return concessionOf(table, own, names);
  return {
    message: words[late.present ? "idle" : "away"](names[late.seat] ?? ""),
    answers: [[text.people.people.standIn, { type: "standIn", seat: late.seat }]],
    optional: true,
  };
}

/** The longest of the waits that matter which has passed since the last move, or change of presence. */
function useWait(connection: Connection, table: TableFrame, state: StateFrame): number {
  const moment = `${state.moves} ${table.seats.map((player) => player?.present)}`;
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
    inResult ||
    composing(connection).open.value ||
    !isHeard(line) ||
    (settings.muteChat.value && !("notice" in line))
  )
    return null;
  return <Banner key={line.id} kind="chat" message={<Said line={line} />} />;
}

export function Notices(props: {
  connection: Connection;
  table: TableFrame;
  state: StateFrame;
}): JSX.Element {
  const { connection, table, state } = props;
  const names = useNames(table);
  const request = requestOf(table, state, names, useWait(connection, table, state));
  const [dismissedAt, dismiss] = useState(-1);
  const asking = request && !(request.optional && dismissedAt === state.moves);
  return (
    <>
      {asking && (
        <Banner key={request.message} kind="request" message={request.message}>
          {request.optional && (
            <Button variant="quiet" onClick={() => dismiss(state.moves)}>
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
