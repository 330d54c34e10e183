/** A table's standings and its recent games. */
import "./records.css";
import type { JSX } from "preact";
import type { PastGame, Standing } from "../../shared/protocol/api.ts";
import type { TableFrame } from "../../shared/protocol/frames.ts";
import { figure } from "../../shared/text/figures.ts";
import { seatNames } from "../../shared/text/names.ts";
import type { Connection } from "../connection/connection.ts";
import { fetchHistory } from "../connection/past.ts";
import { pathOf } from "../device/visits.ts";
import { findEntry } from "../games/index.ts";
import { explainRefusal, language, text } from "../text.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { useLoaded } from "../ui/loaded.ts";
import { Loading } from "../ui/Spinner.tsx";

export const gameName = (id: string): string => findEntry(id)?.blurb[language].name ?? id;

export const dateOf = (time: number): string =>
  new Date(time).toLocaleDateString(language, { dateStyle: "medium" });

export function Standings({
  caption,
  standings,
}: {
  caption: string;
  standings: Standing[];
}): JSX.Element {
  const words = text.records.group;
  return (
    <table class="standings">
      <caption>{caption}</caption>
      <thead>
        <tr>
          {[words.player, words.played, words.won, words.best, words.rating].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ name, played, won, best, rating }, place) => (
          <tr key={place}>
            <td>
              <bdi>{name}</bdi>
            </td>
            <td>{played}</td>
            <td>{won}</td>
            <td>{best === null ? "–" : figure(best)}</td>
            <td>{rating}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const winnersOf = ({ seats, result }: PastGame): string =>
  seatNames(seats, text)
    .filter((_, seat) => result.winners.includes(seat))
    .join(", ") || "–";

export function GroupDialog(props: {
  connection: Connection;
  table: TableFrame;
  onClose(): void;
}): JSX.Element {
  const { connection, table, onClose } = props;
  const words = text.records.group;
  const address = { id: table.id, local: connection.local };
  const history = useLoaded(() => fetchHistory(address), table.gameNumber).value;
  return (
    <Dialog title={words.title} variant="drawer" onClose={onClose}>
      {!history && <Loading />}
      {history?.ok === false && <p>{explainRefusal(history.error.code)}</p>}
      {history?.ok && (
        <div class="after-game">
          {Object.entries(history.standings).map(([game, standings]) => (
            <Standings key={game} caption={gameName(game)} standings={standings} />
          ))}
          {history.games.length === 0 ? <p class="dim">{words.empty}</p> : <h3>{words.recent}</h3>}
          <ul class="record-list">
            {history.games.map((game) => (
              <li key={game.number}>
                <a href={`${pathOf(address)}/replay/${game.number}`}>
                  {words.game(game.number, gameName(game.game))}
                  <small>
                    {dateOf(game.startedAt)} · {words.won}: <bdi>{winnersOf(game)}</bdi>
                  </small>
                </a>
              </li>
            ))}
          </ul>
        </div>
      )}
    </Dialog>
  );
}
