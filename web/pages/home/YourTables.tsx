/** The tables at which this device has a seat, with those where it is due marked. */
import "./Lobby.css";
import forgetIcon from "lucide-static/icons/x.svg?raw";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { makeTableCode } from "../../../shared/protocol/table-id.ts";
import { makeNamer } from "../../../shared/text/names.ts";
import { fetchStatus } from "../../connection/api.ts";
import { forgetLocalTable } from "../../connection/shelf.ts";
import { collectResults, isOwed, memberships } from "../../device/results.ts";
import { forgetVisit, pathOf, VISITS_KEPT, type Visit, visits } from "../../device/visits.ts";
import { findEntry } from "../../games/index.ts";
import { language, text } from "../../text.ts";
import { IconButton } from "../../ui/Button.tsx";
import { useLoaded } from "../../ui/loaded.ts";

/** Each online table that is shown costs one request. */
const SHOWN = 6;

function forget({ id, local }: Visit): void {
  forgetVisit(id);
  if (local) void forgetLocalTable(id);
}

function Row({ visit }: { visit: Visit }): JSX.Element | null {
  const words = text.site.yours;
  const answer = useLoaded(
    async () => (visit.local ? null : fetchStatus(visit.id)),
    visit.id,
  ).value;
  useEffect(() => {
    if (answer?.ok === false && answer.error.code === "table/not-found") forget(visit);
  }, [answer]);
  const status = answer?.ok ? answer : null;
  const entry = findEntry(status?.game ?? visit.game);
  if (!entry) return null;
  const due = status ? status.waitingOn.includes(visit.seat) : visit.local && visit.due;
  const people = status?.seats.flatMap((player) => player?.name ?? []) ?? [];
  const facts = [
    visit.local ? text.site.room.onThisDevice : makeTableCode(visit.id),
    words.phases[status?.phase ?? visit.phase],
    ...people.map(makeNamer(text.players.numbered)),
  ];
  const title = `yours-${visit.id}`;
  return (
    <li class="lobby-row">
      <img src={entry.cover} alt="" />
      <div class="lobby-about">
        <h3 class="ellipsis" id={title}>
          {entry.blurb[language].name}
        </h3>
        <p>{facts.join(" · ")}</p>
      </div>
      <div class="lobby-actions">
        <IconButton
          icon={forgetIcon}
          label={words.forget}
          aria-describedby={title}
          onClick={() => forgetVisit(visit.id)}
        />
        <a
          class={`button button-${due ? "primary" : "secondary"}`}
          href={pathOf(visit)}
          aria-describedby={title}
        >
          {due ? words.yourTurn : words.open}
        </a>
      </div>
    </li>
  );
}

export function YourTables(): JSX.Element | null {
  useEffect(() => void collectResults(memberships.peek().filter(isOwed)), []);
  useEffect(() => visits.peek().slice(VISITS_KEPT).forEach(forget), []);
  const open = visits.value
    .filter(({ local, phase }) => !local || phase !== "finished")
    .slice(0, SHOWN);
  if (open.length === 0) return null;
  return (
    <section class="lobby" aria-labelledby="yours-title">
      <h2 id="yours-title">{text.site.yours.title}</h2>
      <ul class="panel">
        {open.map((visit) => (
          <Row key={visit.id} visit={visit} />
        ))}
      </ul>
    </section>
  );
}
