import "./Scores.css";
import type { JSX } from "preact";
import { matchTotals } from "../../../../shared/games/broken-ark/scoring.ts";
import { seatsOf, TEAMS } from "../../../../shared/games/broken-ark/seats.ts";
import { figure } from "../../../../shared/text/figures.ts";
import type { Play } from "../../../table/play.ts";
import type { PlayProps } from "../../game.ts";
import type { Ark } from "../types.ts";
import { BoardScores } from "./BoardScores.tsx";
import { MatchSheet } from "./MatchSheet.tsx";

export function Ending({ play }: PlayProps<Ark>): JSX.Element {
  const { view } = play.shown.value;
  const { ending, board } = view;
  const { match, sheet } = play.text.panels;
  return (
    <div class="ark-review">
      {ending && <p>{match.endings[ending.by]}</p>}
      <MatchSheet play={play} />
      {ending && <h3>{sheet.title(board)}</h3>}
      {ending && <BoardScores play={play} view={view} />}
    </div>
  );
}

export function resultText({ shown, names, text }: Play<Ark>): string {
  const totals = matchTotals(shown.value.view.past);
  const pair = (team: 0 | 1): string =>
    seatsOf(team)
      .map((seat) => names.value[seat])
      .join(" & ");
  return text.panels.match.result(TEAMS.map((team) => `${pair(team)} ${figure(totals[team])}`));
}
