/** A table's standings and its recent games. */
import "#web/records/records.css";
import type { JSX } from "preact";
import type { PastGame, Standing } from "#shared/protocol/api.ts";
import type { TableFrame } from "#shared/protocol/frames.ts";
import { isRated } from "#shared/records/player-results.ts";
import { figure } from "#shared/text/figures.ts";
import { seatNames } from "#shared/text/names.ts";
import type { Connection } from "#web/connection/connection.ts";
import { fetchHistory } from "#web/connection/past.ts";
import { replayPath } from "#web/device/results.ts";
import { findEntry } from "#web/games/index.ts";
import { explainRefusal, language, text } from "#web/text.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { useLoaded } from "#web/ui/loaded.ts";
import { Loading } from "#web/ui/Spinner.tsx";
import { useNames } from "./names.ts";

export const gameName = (id: string): string => findEntry(id)?.blurb().name ?? id;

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
  const names = seatNames(
    standings.map(({ name }) => ({ name, bot: null })),
    text,
  );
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
        {standings.map(({ played, won, best, rating }, place) => (
          <tr key={place}>
            <td>
              <bdi>{names[place]}</bdi>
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

function Outcome({ game }: { game: PastGame }): JSX.Element {
  const words = text.records.group;
  const { result, left = [] } = game;
  const winners = useNames(game).filter((_, seat) => result.winners.includes(seat));
  const roll = (label: string, names: readonly string[]): JSX.Element => (
    <>
      {label}: <bdi>{names.join(", ")}</bdi>
    </>
  );
  if (!isRated(result)) return <>{words.unrated}</>;
  return (
    <>
      {winners.length > 0 ? roll(words.won, winners) : words.noWinner}
      {left.length > 0 && (
        <>
          {" "}
          ·{" "}
          {roll(
            words.left,
            left.map(({ name }) => name),
          )}
        </>
      )}
    </>
  );
}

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
                <a href={replayPath(address, game.number)}>
                  {words.game(game.number, gameName(game.game))}
                  <small>
                    {dateOf(game.startedAt)} · <Outcome game={game} />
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
