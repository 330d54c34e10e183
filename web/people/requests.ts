/** The questions that a table has for the viewer, and what each answer sends. */
import type { Seat } from "#shared/games/game.ts";
import type { Names } from "#shared/games/words.ts";
import { namesOf } from "#shared/games/words.ts";
import type { Order } from "#shared/protocol/commands.ts";
import type { StateFrame, TableFrame } from "#shared/protocol/frames.ts";
import { WAITS } from "#shared/protocol/limits.ts";
import { t } from "#shared/text/message.ts";
import { text } from "#web/text.ts";
import { hasConceded, offersOn } from "./concession.ts";
import { AWAY_MS } from "./names.ts";

export interface Request {
  message: string;
  /** The last is the one that is stressed. */
  answers: [label: string, command: Order][];
  /** Whether it can be waved away, for this move. */
  optional?: boolean;
}

const allowOrRefuse = (message: string, vote: (agree: boolean) => Order): Request => ({
  message,
  answers: [
    [text.people.requests.refuse, vote(false)],
    [text.people.requests.allow, vote(true)],
  ],
});

const withdrawable = (message: string, withdrawal: Order): Request => ({
  message,
  answers: [[text.people.requests.withdraw, withdrawal]],
});

/** Those who are making their own moves. */
const peopleInPlay = ({ seats }: TableFrame) =>
  seats.flatMap((player, seat) =>
    player?.bot === null && !player.standIn ? { ...player, seat } : [],
  );

function claim({ you, hostAway, seats }: TableFrame, names: Names): Request | null {
  const seat = seats.findIndex((player) => player?.claimant);
  const claimant = seats[seat]?.claimant;
  if (!claimant || !(you.host || (hostAway && you.seat !== null))) return null;
  const message = text.people.requests.claim(claimant, names[seat] ?? "");
  return allowOrRefuse(message, (grant) => ({ type: "answerClaim", seat, grant }));
}

function takeBack(table: TableFrame, state: StateFrame, own: Seat, names: Names): Request | null {
  const words = text.people.requests;
  const { seat: asker = 0, agreed } = state.takeBack ?? {};
  const vote = (agree: boolean): Order => ({ type: "answerTakeBack", agree });
  if (!agreed) return null;
  if (!agreed.includes(own)) return allowOrRefuse(words.takeBack(names[asker] ?? ""), vote);
  if (asker !== own) return null;
  const awaited = peopleInPlay(table).flatMap(({ seat }) => (agreed.includes(seat) ? [] : seat));
  return withdrawable(words.asked(namesOf(awaited, names)), vote(false));
}

function takeBreak(table: TableFrame, own: Seat, names: Names): Request | null {
  const { agreed = [], begun } = table.break ?? {};
  const vote = (agree: boolean): Order => ({ type: "takeBreak", agree });
  const [asker] = agreed;
  if (asker === undefined || begun) return null;
  return agreed.includes(own)
    ? withdrawable(t("Waiting for the others to agree to a break."), vote(false))
    : allowOrRefuse(t("{name} asks for a break.", { name: names[asker] ?? "" }), vote);
}

function concession(table: TableFrame, own: Seat, names: Names): Request | null {
  const { conceding: words, people } = text.people;
  const { offered, awaited } = offersOn(table, own);
  const playOn: Order = { type: "playOn" };
  if (offered.length === 0) return null;
  if (offered.includes(own))
    return { ...withdrawable(words.awaited(namesOf(awaited, names)), playOn), optional: true };
  return {
    message: words.offered(namesOf(offered, names)),
    answers: [
      [people.concede, { type: "concede" }],
      [words.playOn, playOn],
    ],
  };
}

function standIn(
  table: TableFrame,
  { seat: own, waitingOn }: StateFrame,
  names: Names,
  waited: number,
): Request | null {
  const slow = table.settings.clock === "day";
  const late = peopleInPlay(table).find(
    ({ seat, present, lapsed }) =>
      seat !== own &&
      waitingOn.includes(seat) &&
      (slow ? lapsed : waited >= (present ? WAITS.idleSeconds * 1000 : AWAY_MS)),
  );
  if (!late || table.break) return null;
  return {
    message: text.people.requests[late.present ? "idle" : "away"](names[late.seat] ?? ""),
    answers: [[text.people.people.standIn, { type: "standIn", seat: late.seat }]],
    optional: true,
  };
}

function inPlay(table: TableFrame, state: StateFrame, names: Names, waited: number) {
  const words = text.people.requests;
  const own = table.you.seat;
  if (own === null || hasConceded(table, own) || state.phase !== "playing") return [];
  const back: Request = { message: words.standIn, answers: [[words.back, { type: "back" }]] };
  if (table.seats[own]?.standIn) return [back];
  return [
    takeBack(table, state, own, names),
    takeBreak(table, own, names),
    standIn(table, state, names, waited),
    concession(table, own, names),
  ];
}

/** Those that need an answer come first. `waited` is the milliseconds since the last move. */
export const requestsOf = (
  table: TableFrame,
  state: StateFrame,
  names: Names,
  waited: number,
): Request[] =>
  [claim(table, names), ...inPlay(table, state, names, waited)]
    .filter((request) => request !== null)
    .sort((a, b) => Number(a.optional ?? false) - Number(b.optional ?? false));
