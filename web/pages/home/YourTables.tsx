/** The tables at which this device has a seat, with those where it is due marked. */
import { collectResults } from "#web/records/owed.ts";
import "./Lobby.css";
import forgetIcon from "lucide-static/icons/x.svg?raw";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TableStatus } from "#shared/protocol/api.ts";
import { makeTableCode } from "#shared/protocol/table-id.ts";
import { t } from "#shared/text/message.ts";
import { makeNamer } from "#shared/text/names.ts";
import { fetchStatus } from "#web/connection/api.ts";
import { forgetLocalTable } from "#web/connection/local-keys.ts";
import { setWaiting } from "#web/device/badge.ts";
import { isOwed, type Membership, memberships } from "#web/device/results.ts";
import {
  forgetVisit,
  noteVisit,
  outdatedVisits,
  pathOf,
  type Visit,
  visits,
} from "#web/device/visits.ts";
import { findEntry } from "#web/games/index.ts";
import { text } from "#web/text.ts";
import { Button, IconButton } from "#web/ui/Button.tsx";
import { Cover } from "#web/ui/Cover.tsx";
import { useLoaded } from "#web/ui/loaded.ts";
import { pageReturns } from "#web/ui/sight.ts";

/** Each online table that is shown costs one request. Older ones are shown while in play. */
const SHOWN = 6;

function forget({ id, local }: Visit): void {
  forgetVisit(id);
  if (local) void forgetLocalTable(id);
}

/** A game on this device cannot have ended unseen. */
const mayHaveEnded = (table: Membership): boolean =>
  isOwed({ ...table, begun: table.begun - Number(table.local && isInPlay(table.id)) });

const isInPlay = (id: string): boolean =>
  visits.peek().some((visit) => visit.id === id && visit.phase === "playing");

const isAwaited = ({ id, waitingFor }: TableStatus): boolean =>
  memberships.peek().some((each) => each.id === id && waitingFor.includes(each.member));

interface RowProps {
  visit: Visit;
  removed: boolean;
  /** Changes when the table should be asked again. */
  returns: number;
  onDue(due: boolean): void;
  onRemove(): void;
}

function Row({ visit, removed, returns, onDue, onRemove }: RowProps): JSX.Element | null {
  const words = text.site.yours;
  const answer = useLoaded(
    async () => (visit.local ? null : fetchStatus(visit.id)),
    `${visit.id} ${returns}`,
  ).value;
  useEffect(() => {
    if (answer?.ok === false && answer.error.code === "table/not-found") forget(visit);
  }, [answer]);
  const status = answer?.ok ? answer : null;
  const entry = findEntry(status?.game ?? visit.game);
  // Only friends wait: a game on this device is not marked, as it is not counted.
  const due = status !== null && isAwaited(status);
  useEffect(() => void (status && onDue(due)), [status]);
  if (!entry) return null;
  const people = status?.seats.flatMap((player) => player?.name ?? []) ?? [];
  const facts = [
    ...(status?.name ? [entry.blurb().name] : []),
    visit.local ? text.site.room.onThisDevice : makeTableCode(visit.id),
    words.phases[status?.phase ?? visit.phase],
    ...people.map(makeNamer(text.players.numbered)),
  ];
  const title = `yours-${visit.id}`;
  return (
    <li class="lobby-row">
      <Cover src={entry.cover} />
      <div class="lobby-about">
        <h3 class="ellipsis" id={title}>
          <bdi>{status?.name ?? entry.blurb().name}</bdi>
        </h3>
        <p aria-live="polite">{removed ? words.forgotten : facts.join(" · ")}</p>
      </div>
      <div class="lobby-actions">
        <IconButton
          icon={forgetIcon}
          label={words.forget}
          aria-describedby={title}
          disabled={removed}
          onClick={onRemove}
        />
        {removed ? (
          <Button aria-describedby={title} onClick={() => noteVisit(visit)}>
            {words.undo}
          </Button>
        ) : (
          <a
            class={`button button-${due ? "primary" : "secondary"}`}
            href={pathOf(visit)}
            aria-describedby={title}
          >
            {due ? words.yourTurn : words.open}
          </a>
        )}
      </div>
    </li>
  );
}

export function YourTables(): JSX.Element | null {
  useEffect(() => void collectResults(memberships.peek().filter(mayHaveEnded)), []);
  useEffect(() => outdatedVisits().forEach(forget), []);
  const [all, showAll] = useState(false);
  // Once one is taken off, the rows keep their places, and that one offers the way back.
  const [held, hold] = useState<Visit[]>([]);
  const byId = new Map([...held, ...visits.value].map((visit) => [visit.id, visit]));
  const open = [...byId.values()].filter(({ local, phase }) => !local || phase !== "finished");
  const shown = open.filter(({ phase }, index) => all || index < SHOWN || phase === "playing");
  const remove = ({ id }: Visit): void => {
    hold(open);
    forgetVisit(id);
  };
  // An installed app stays open for days, so each return asks the tables again.
  const returns = pageReturns.value;
  const [answers, setAnswers] = useState<Record<string, boolean>>({});
  const waiting = visits.value
    .filter(({ id, local, due }) => !local && (answers[id] ?? due))
    .map(({ id }) => id);
  useEffect(() => void setWaiting(waiting), [waiting.join(), returns]);
  if (open.length === 0) return null;
  return (
    <section class="lobby" aria-labelledby="yours-title">
      <h2 id="yours-title">
        {waiting.length > 0
          ? t("{n, plural, one {# table waits} other {# tables wait}} for you", {
              n: waiting.length,
            })
          : text.site.yours.title}
      </h2>
      <ul class="panel">
        {shown.map((visit) => (
          <Row
            key={visit.id}
            visit={visit}
            removed={!visits.value.some(({ id }) => id === visit.id)}
            returns={returns}
            onDue={(due) => setAnswers((known) => ({ ...known, [visit.id]: due }))}
            onRemove={() => remove(visit)}
          />
        ))}
      </ul>
      {shown.length < open.length && (
        <Button variant="quiet" class="lobby-more" onClick={() => showAll(true)}>
          {text.site.lobby.more}
        </Button>
      )}
    </section>
  );
}
