import "./Standings.css";
import type { JSX } from "preact";
import type { Standing } from "#shared/protocol/api.ts";
import { figure } from "#shared/text/figures.ts";
import { seatNames } from "#shared/text/names.ts";
import { text } from "#web/text.ts";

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
    <table class="standings season">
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
          <tr key={place} data-leads={won > 0 && rating === standings[0]?.rating}>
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
