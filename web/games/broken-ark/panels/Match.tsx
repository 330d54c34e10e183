/** The match as a whole: how far it has got, its sheet, and how it ended. */
import "./Scores.css";
import type { JSX } from "preact";
import { tricksNeeded } from "../../../../shared/games/broken-ark/auction.ts";
import { matchTotals } from "../../../../shared/games/broken-ark/scoring.ts";
import { seatsOf, TEAMS } from "../../../../shared/games/broken-ark/seats.ts";
import { figure, signed } from "../../../../shared/text/figures.ts";
import type { Play } from "../../../table/play.ts";
import type { PlayProps } from "../../game.ts";
import type { Ark } from "../types.ts";
import { BoardScores } from "./BoardScores.tsx";
import { BidName } from "./Names.tsx";

export function Progress({ play }: PlayProps<Ark>): JSX.Element {
  const { board, options } = play.shown.value.view;
  return <span>{play.text.panels.progress(board, options.boards)}</span>;
}

export function MatchSheet({ play }: PlayProps<Ark>): JSX.Element {
  const { past } = play.shown.value.view;
  const { terms, panels } = play.text;
  if (past.length === 0) return <p class="dim">{panels.match.empty}</p>;
  return (
    <table class="ark-match">
      <thead>
        <tr>
          <th colSpan={2}>{panels.match.board}</th>
          {terms.shortTeams.map((team) => (
            <th key={team}>{team}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {past.map(({ contract, tricks, totals }, index) => (
          <tr key={index}>
            <th>{index + 1}</th>
            <td>
              {contract ? (
                <>
                  <BidName bid={contract} text={play.text} /> {terms.initials[contract.declarer]}{" "}
                  {tricks === tricksNeeded(contract)
                    ? "="
                    : signed(tricks - tricksNeeded(contract))}
                </>
              ) : (
                panels.facts.passedOut
              )}
            </td>
            {TEAMS.map((team) => (
              <td key={team}>{signed(totals[team])}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th colSpan={2}>{panels.match.total}</th>
          {TEAMS.map((team) => (
            <td key={team}>{figure(matchTotals(past)[team])}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

export function Ending({ play }: PlayProps<Ark>): JSX.Element {
  const { ending, board } = play.shown.value.view;
  const { match, sheet } = play.text.panels;
  return (
    <div class="ark-review">
      {ending && <p>{match.endings[ending.by]}</p>}
      <MatchSheet play={play} />
      {ending && <h3>{sheet.title(board)}</h3>}
      {ending && <BoardScores play={play} />}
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
