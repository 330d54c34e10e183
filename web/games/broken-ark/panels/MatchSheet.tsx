import "./Scores.css";
import type { JSX } from "preact";
import { tricksNeeded } from "../../../../shared/games/broken-ark/auction.ts";
import { matchTotals } from "../../../../shared/games/broken-ark/scoring.ts";
import { TEAMS } from "../../../../shared/games/broken-ark/seats.ts";
import { figure, signed } from "../../../../shared/text/figures.ts";
import { PastSheets } from "../../../table/rounds.tsx";
import type { PlayProps } from "../../game.ts";
import type { Ark } from "../types.ts";
import { rounds } from "./BoardScores.tsx";
import { BidName } from "./Names.tsx";

export function MatchSheet({ play }: PlayProps<Ark>): JSX.Element {
  const { past } = play.shown.value.view;
  const { terms, panels } = play.text;
  if (past.length === 0) return <p class="dim">{panels.match.empty}</p>;
  return (
    <>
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
      <PastSheets play={play} rounds={rounds} />
    </>
  );
}
