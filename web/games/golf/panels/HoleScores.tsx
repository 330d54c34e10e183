import "./HoleScores.css";
import readyIcon from "lucide-static/icons/check.svg?raw";
import winnerIcon from "lucide-static/icons/crown.svg?raw";
import finisherIcon from "lucide-static/icons/flag.svg?raw";
import type { JSX } from "preact";
import type { Seat } from "#shared/games/game.ts";
import { COLUMNS, isFaceUp, isPaired, partnerOf } from "#shared/games/golf/grid.ts";
import type { HoleScore } from "#shared/games/golf/scoring.ts";
import { at } from "#shared/lists.ts";
import { figure, signed } from "#shared/text/figures.ts";
import { PlayingCard } from "#web/table/PlayingCard.tsx";
import type { SheetProps } from "#web/table/rounds.tsx";
import { Icon } from "#web/ui/Icon.tsx";
import type { Golf } from "../types.ts";
import { Who } from "./Who.tsx";

export type ScoredProps = SheetProps<Golf>;

/** Every grid of a scored hole, best first, with each column, bonus and penalty. */
export function HoleScores({ play, view }: ScoredProps): JSX.Element {
  const rows = (view.scoring ?? []).map((scored, seat) => ({ scored, seat }));
  return (
    <ol class="golf-hole">
      {rows
        .toSorted((a, b) => a.scored.score - b.scored.score)
        .map((row) => (
          <PlayerScore key={row.seat} play={play} view={view} {...row} />
        ))}
    </ol>
  );
}

function PlayerScore(props: ScoredProps & { seat: Seat; scored: HoleScore }): JSX.Element {
  const { play, view, seat, scored } = props;
  const words = play.text.panels.sheet;
  const grid = at(view.grids, seat);
  const won = view.scoring?.every(({ score }) => score >= scored.score);
  const now = play.shown.value.view;
  return (
    <li class="golf-score figures" data-won={won}>
      <Who play={play} seat={seat} />
      <div class="golf-columns">
        {COLUMNS.map((column) => (
          <div key={column} data-paired={isPaired(grid, column)}>
            {[column, partnerOf(column)].map((position) => {
              const card = grid[position];
              return isFaceUp(card) && <PlayingCard key={position} card={card} />;
            })}
            <b>{figure(at(scored.columns, column))}</b>
          </div>
        ))}
      </div>
      <ul class="golf-notes">
        {won && (
          <li data-kind="won">
            <Icon svg={winnerIcon} /> {words.winner}
          </li>
        )}
        {view.finisher === seat && (
          <li>
            <Icon svg={finisherIcon} /> {words.finisher}
          </li>
        )}
        {scored.steps.map(({ rule, change }) => (
          <li key={rule} data-kind={change < 0 ? "bonus" : "penalty"}>
            {play.text.options.switches[rule].name} <b>{signed(change)}</b>
          </li>
        ))}
      </ul>
      <p class="golf-sum">
        <strong>{figure(scored.score)}</strong>
        {words.total(at(view.totals, seat))}
        {now.hole === view.hole && now.ready?.includes(seat) && (
          <span class="golf-ready">
            <Icon svg={readyIcon} /> {words.ready}
          </span>
        )}
      </p>
    </li>
  );
}
