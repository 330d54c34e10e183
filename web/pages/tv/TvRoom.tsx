/** What a television shows of the people: who is here between games, and how to join at any time. */
import type { JSX } from "preact";
import type { Phase, TableFrame } from "#shared/protocol/frames.ts";
import { makeTableCode } from "#shared/protocol/table-id.ts";
import { t } from "#shared/text/message.ts";
import { fetchHistory } from "#web/connection/past.ts";
import { tableUrl } from "#web/device/visits.ts";
import { findEntry, gameName } from "#web/games/index.ts";
import { Face } from "#web/people/Face.tsx";
import { describeBenched, listBench, teamsOf } from "#web/people/members.ts";
import { useNames } from "#web/people/names.ts";
import { drawQrCode } from "#web/people/QrCode.tsx";
import { isTonight } from "#web/people/Tonight.tsx";
import { text } from "#web/text.ts";
import { Cover } from "#web/ui/Cover.tsx";
import { useLoaded } from "#web/ui/loaded.ts";
import { PlayerAvatar } from "#web/ui/PlayerAvatar.tsx";

/** As many of tonight's players as fit beside the table. */
const LEADERS = 7;

export function TvRoom({ table }: { table: TableFrame }): JSX.Element {
  const names = useNames(table);
  const bench = listBench(table, names);
  const teams = teamsOf(table);
  const entry = findEntry(table.game);
  return (
    <main class="tv-room" style={{ "--cloth": entry?.cloth }}>
      <header>
        <Cover src={entry?.cover} />
        <h1>{gameName(table.game)}</h1>
        <p class="dim">{entry?.blurb().line}</p>
      </header>
      <ul class="tv-seated">
        {(teams.length > 0 ? teams.flat() : [...table.seats.keys()]).map((seat) => {
          const player = table.seats[seat];
          const name = names[seat] ?? "";
          return (
            player && (
              <li key={seat} data-team={teams.findIndex((team) => team.includes(seat))}>
                <PlayerAvatar seat={seat} name={name} player={player} />
                <bdi>{name}</bdi>
              </li>
            )
          );
        })}
      </ul>
      {bench.length > 0 && <h2>{t("On the bench")}</h2>}
      <ul class="tv-bench">
        {bench.map((each) => (
          <li key={each.member}>
            <Face {...each} />
            <p>
              <bdi class="ellipsis">{each.name}</bdi>
              <small>{describeBenched(each)}</small>
            </p>
          </li>
        ))}
      </ul>
    </main>
  );
}

export function TvSide({ table, phase }: { table: TableFrame; phase: Phase }): JSX.Element {
  const { id, gameNumber } = table;
  const finished = gameNumber - Number(phase === "playing");
  const history = useLoaded(
    async () => (finished > 0 ? fetchHistory({ id, local: false }) : null),
    finished,
  ).value;
  const tonight = history?.ok && history.tonight && isTonight(history.tonight) && history.tonight;
  const names = listBench(table, useNames(table))
    .filter(({ next }) => next)
    .map(({ name }) => name);
  return (
    <aside class="tv-side">
      <h2>
        <bdi>{table.name ?? text.site.name}</bdi>
      </h2>
      {tonight && (
        <section>
          <h3>{t("Wins tonight")}</h3>
          <ol>
            {tonight.players.slice(0, LEADERS).map(({ name, won }) => (
              <li key={name} data-leads={tonight.winners.includes(name)}>
                <bdi class="ellipsis">{name}</bdi>
                <b>{won}</b>
              </li>
            ))}
          </ol>
        </section>
      )}
      {phase !== "waiting" && names.length > 0 && (
        <p class="tv-next">{t("Next: {names, list}", { names })}</p>
      )}
      <footer>
        <img src={drawQrCode(tableUrl(id))} alt={text.site.invite.qr} />
        <small>{t("Join at {address}", { address: location.host })}</small>
        <strong translate={false}>{makeTableCode(id)}</strong>
      </footer>
    </aside>
  );
}
