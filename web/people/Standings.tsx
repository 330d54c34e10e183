import "./Standings.css";
import type { JSX } from "preact";
import type { Standing } from "#shared/protocol/api.ts";
import { figure } from "#shared/text/figures.ts";
import { seatNames } from "#shared/text/names.ts";
import { findEntry } from "#web/games/index.ts";
import { text } from "#web/text.ts";

interface StandingsProps {
  game: string;
  caption: string;
  standings: Standing[];
}

export function Standings({ game, caption, standings }: StandingsProps): JSX.Element {
  const words = text.records.group;
  const scored = !findEntry(game)?.scoreless;
  const names = seatNames(
    standings.map(({ name }) => ({ name, bot: null })),
    text,
  );
  return (
    <table class="standings season" style={{ "--figures": scored ? 4 : 3 }}>
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th>{words.player}</th>
          <th>{words.played}</th>
          <th>{words.won}</th>
          {scored && <th>{words.best}</th>}
          <th>{words.rating}</th>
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
            {scored && <td>{best === null ? "–" : figure(best)}</td>}
            <td>{rating}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
