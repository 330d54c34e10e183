import "./Scores.css";
import type { JSX } from "preact";
import { after } from "#shared/games/broken-ark/seats.ts";
import { playOf } from "#shared/games/broken-ark/tricks.ts";
import { tricksOf } from "#shared/kit/tricks.ts";
import type { PlayProps } from "#web/games/game.ts";
import { PlayingCard } from "#web/table/PlayingCard.tsx";
import type { Ark } from "../types.ts";
import { Auction } from "./Auction.tsx";

/** What a player at a real table may ask to see again. */
export function Review({ play }: PlayProps<Ark>): JSX.Element {
  const { terms, panels } = play.text;
  const last = tricksOf(playOf(play.shown.value.view)).won.at(-1);
  return (
    <div class="ark-review">
      <h3>{panels.review.last}</h3>
      {!last && <p class="dim">{panels.review.none}</p>}
      <ol>
        {last?.cards.map((card, place) => (
          <li key={card}>
            <PlayingCard card={card} />
            {terms.seats[after(last.leader, place)]}
            {after(last.leader, place) === last.winner && <strong>{panels.review.wins}</strong>}
          </li>
        ))}
      </ol>
      <h3>{panels.auction.title}</h3>
      <Auction play={play} />
    </div>
  );
}
