/** A table's past: the evening's winner, the standings season by season, and its recent games. */
import "#web/records/records.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { History, PastGame, Season } from "#shared/protocol/api.ts";
import { isRated } from "#shared/records/player-results.ts";
import { t } from "#shared/text/message.ts";
import type { ConnectedTable, Connection } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { fetchHistory } from "#web/connection/past.ts";
import { replayPath } from "#web/device/results.ts";
import { gameName } from "#web/games/index.ts";
import { explainRefusal, sayDate, text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { ConfirmDialog } from "#web/ui/ConfirmDialog.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Fold } from "#web/ui/Fold.tsx";
import { useLoaded } from "#web/ui/loaded.ts";
import { Loading } from "#web/ui/Spinner.tsx";
import { useNames } from "./names.ts";
import { Standings } from "./Standings.tsx";
import { Tonight } from "./Tonight.tsx";

function Winners({ game }: { game: PastGame }): JSX.Element {
  const words = text.records.group;
  const { result, left = [] } = game;
  const winners = useNames(game).filter((_, seat) => result.winners.includes(seat));
  if (!isRated(result)) return <>{words.unrated}</>;
  const facts = [
    winners.length > 0 ? words.wonBy(winners) : words.noWinner,
    left.length > 0 && words.left(left.map(({ name }) => name)),
  ];
  return <>{facts.filter(Boolean).join(" · ")}</>;
}

const ByGame = ({ standings }: Pick<History, "standings">): JSX.Element => (
  <>
    {Object.entries(standings).map(([game, rows]) => (
      <Standings key={game} game={game} caption={gameName(game)} standings={rows} />
    ))}
  </>
);

function PastSeason({ number, closedAt, winners: names, standings }: Season): JSX.Element {
  const date = sayDate(closedAt);
  const summary =
    names.length > 0
      ? t("Season {number}, closed {date}: won by {names, list}", { number, date, names })
      : t("Season {number}, closed {date}", { number, date });
  return (
    <Fold summary={summary}>
      <ByGame standings={standings} />
    </Fold>
  );
}

function CloseSeason({ connection }: { connection: Connection }): JSX.Element {
  const [asking, setAsking] = useState(false);
  if (!asking) return <Button onClick={() => setAsking(true)}>{t("Close the season")}</Button>;
  return (
    <ConfirmDialog
      title={t("Close the season")}
      no={text.people.requests.dismiss}
      yes={t("Start a new season")}
      onConfirm={() => order(connection, { type: "closeSeason" })}
      onClose={() => setAsking(false)}
    >
      <p>{t("These standings are kept as a past season. Wins and ratings start afresh.")}</p>
    </ConfirmDialog>
  );
}

export function HistoryDialog(props: ConnectedTable & { onClose(): void }): JSX.Element {
  const { connection, table, onClose } = props;
  const words = text.records.group;
  const address = { id: table.id, local: connection.local };
  const playing = connection.state.value?.phase === "playing";
  const moment = `${table.season} ${table.gameNumber} ${playing}`;
  const history = useLoaded(() => fetchHistory(address), moment).value;
  return (
    <Dialog title={words.title} variant="drawer" onClose={onClose}>
      {!history && <Loading />}
      {history?.ok === false && <p>{explainRefusal(history.error.code)}</p>}
      {history?.ok && (
        <div class="after-game">
          {history.tonight && history.tonight.players.length > 0 && (
            <Tonight evening={history.tonight} />
          )}
          {history.games.length > 0 && (
            <h3 class="field-heading">{t("Season {number}", { number: table.season })}</h3>
          )}
          <ByGame standings={history.standings} />
          {Object.keys(history.standings).length === 0
            ? history.games.length > 0 && (
                <p class="dim">{t("No game has counted in this season yet.")}</p>
              )
            : table.you.host && !playing && <CloseSeason connection={connection} />}
          {history.seasons.map((season) => (
            <PastSeason key={season.number} {...season} />
          ))}
          {history.games.length === 0 ? (
            <p class="dim">{words.empty}</p>
          ) : (
            <h3 class="field-heading">{words.recent}</h3>
          )}
          <ul class="record-list">
            {history.games.map((game) => (
              <li key={game.number}>
                <a href={replayPath(address, game.number)}>
                  {words.game(game.number, gameName(game.game))}
                  <small>
                    {sayDate(game.startedAt)} · <Winners game={game} />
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
