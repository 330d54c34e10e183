import "./Scorecard.css";
import type { JSX } from "preact";
import { lowest } from "#shared/games/golf/scoring.ts";
import { figure } from "#shared/text/figures.ts";
import type { ScoredProps } from "./HoleScores.tsx";
import { GolfAvatar } from "./Who.tsx";

/** Every hole so far, with its winners ringed. One hole needs no card. */
export function Scorecard({ play, view }: ScoredProps): JSX.Element | null {
  const { sheet: words, standings } = play.text.panels;
  const { history = [], totals } = view;
  if (history.length < 2) return null;
  return (
    <table class="golf-scorecard">
      <caption>{words.scorecard}</caption>
      <thead>
        <tr>
          <th scope="col">{words.hole}</th>
          {play.names.value.map((name, seat) => (
            <th key={name} scope="col" title={name}>
              <GolfAvatar play={play} seat={seat} />
              <bdi class="ellipsis">{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {history.map((scores, index) => (
          <tr key={index}>
            <th scope="row">{index + 1}</th>
            {scores.map((score, seat) => (
              <td key={seat}>
                {lowest(scores).includes(seat) ? <mark>{figure(score)}</mark> : figure(score)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{standings.total}</th>
          {totals.map((total, seat) => (
            <td key={seat}>{figure(total)}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
