/** How this device's owner has done at one game. */
import "./Statistics.css";
import replayIcon from "lucide-static/icons/clapperboard.svg?raw";
import type { JSX } from "preact";
import { streaksOf } from "#shared/records/feats.ts";
import { t } from "#shared/text/message.ts";
import { archive } from "#shared/text/site/archive.ts";
import type { OwnResult } from "#web/device/results.ts";
import { findEntry, gameName } from "#web/games/index.ts";
import { sayDate } from "#web/text.ts";
import { Cover } from "#web/ui/Cover.tsx";
import { Icon } from "#web/ui/Icon.tsx";
import { COLOURS } from "#web/ui/tokens.ts";
import { Chart } from "./Chart.tsx";
import { Feats } from "./Feats.tsx";

const CHARTED = 40;
const LISTED = 3;

function Result({ path, game, at, won, score }: OwnResult): JSX.Element {
  const words = archive.you;
  const detail =
    score === null
      ? words.noScore
      : !findEntry(game)?.scoreless && t("Score {score, figure}", { score });
  return (
    <li>
      <a href={path} class="statistics-result">
        <span>
          <strong data-won={won}>{won ? words.won : words.lost}</strong>
          {detail && ` · ${detail}`}
        </span>
        <small>{sayDate(at)}</small>
        <Icon svg={replayIcon} />
      </a>
    </li>
  );
}

export function Statistics({ game, played }: { game: string; played: OwnResult[] }): JSX.Element {
  const words = archive.you;
  const entry = findEntry(game);
  const values = played.flatMap(({ score }) => score ?? []).slice(-CHARTED);
  const wins = played.filter(({ won }) => won).length;
  const { now, best } = streaksOf(played);
  return (
    <section class="panel after-game" aria-label={gameName(game)}>
      <header class="statistics-head">
        <Cover src={entry?.cover} />
        <h2>{gameName(game)}</h2>
        <p>{words.tally(played.length, wins)}</p>
      </header>
      {best > 0 && (
        <p class="dim">{t("Wins in a row: {now} now, and {best} at best.", { now, best })}</p>
      )}
      {values.length > 1 && !entry?.scoreless && (
        <Chart
          label={words.chart(gameName(game))}
          series={[{ name: words.latest, colour: COLOURS.amber, values }]}
        />
      )}
      <ul class="record-list">
        {played
          .slice(-LISTED)
          .toReversed()
          .map((result) => (
            <Result key={result.path} {...result} />
          ))}
      </ul>
      <Feats game={game} />
    </section>
  );
}
