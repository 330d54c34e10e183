import "./Standings.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { figure } from "#shared/text/figures.ts";
import type { PlayProps } from "#web/table/game.ts";
import { yourSeat } from "#web/table/play.ts";
import { PastSheets } from "#web/table/rounds.tsx";
import type { Golf } from "../types.ts";
import { placings, type Ranking } from "./ranking.ts";
import { rounds } from "./rounds.tsx";
import { Who } from "./Who.tsx";

/** Both rankings in one table. A heading sorts it by its own column. */
export function Standings({ play }: PlayProps<Golf>): JSX.Element {
  const words = play.text.panels.standings;
  const [by, setBy] = useState<Ranking>("total");
  const moment = play.shown.value;
  const you = yourSeat(play);
  const begun = moment.view.holesWon.some((won) => won > 0);
  const heading = (ranking: Ranking, order: "ascending" | "descending"): JSX.Element => (
    <th scope="col" class="golf-figure" aria-sort={by === ranking ? order : undefined}>
      <button type="button" onClick={() => setBy(ranking)}>
        {words[ranking]}
      </button>
    </th>
  );
  return (
    <table class="golf-standings" data-by={by}>
      <thead>
        <tr>
          <th scope="col" class="golf-place">
            <span class="visually-hidden">{words.place}</span>
          </th>
          <th scope="col">{words.player}</th>
          {heading("holesWon", "descending")}
          {heading("total", "ascending")}
        </tr>
      </thead>
      <tbody>
        {placings(moment, by).map(({ seat, place, total, holesWon }) => (
          <tr key={seat} aria-current={seat === you} data-leading={begun && place === 1}>
            <td class="golf-place">{begun && place}</td>
            <th scope="row">
              <Who play={play} seat={seat} />
            </th>
            <td class="golf-figure golf-won">{holesWon}</td>
            <td class="golf-figure golf-total">{figure(total)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const StandingsPanel = ({ play }: PlayProps<Golf>): JSX.Element => (
  <>
    <Standings play={play} />
    <PastSheets play={play} rounds={rounds} />
  </>
);
