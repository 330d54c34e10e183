/** Both hands, and why the match was won. */
import "./Ending.css";
import type { JSX } from "preact";
import { classOf } from "#shared/games/poker-pool/hands.ts";
import { at } from "#shared/lists.ts";
import type { PlayProps } from "#web/table/game.ts";
import type { Play } from "#web/table/play.ts";
import type { Pool } from "../types.ts";
import { Hand } from "./Hand.tsx";

function reason({ shown, names, text }: Play<Pool>): string | null {
  const { ending, hands, misses } = shown.value.view;
  if (!ending) return null;
  const words = text.panels.ending;
  const { winner, by } = ending;
  if (by === "misses") return words.misses(at(names.value, 1 - winner), at(misses, 1 - winner));
  if (by === "challenge") return null;
  if (by !== "hand") return words[by](at(names.value, winner));
  const [winning, losing] = [at(hands, winner), at(hands, 1 - winner)];
  if (losing.length > 0 && classOf(winning) === classOf(losing)) return words.higherCards;
  return words.betterClass(text.terms.hand(winning), text.terms.hand(losing));
}

export function Ending({ play }: PlayProps<Pool>): JSX.Element {
  const { view, result } = play.shown.value;
  return (
    <div class="pool-showdown">
      <p>{reason(play)}</p>
      {view.hands.map((hand, seat) => (
        <section key={seat} data-won={result?.winners.includes(seat)}>
          <h3>
            <bdi class="ellipsis">{play.names.value[seat]}</bdi>
            {play.text.terms.hand(hand)}
          </h3>
          <Hand cards={hand} />
        </section>
      ))}
    </div>
  );
}

export const resultText = ({ shown, names, text }: Play<Pool>): string =>
  text.panels.ending.result(
    shown.value.view.hands.map((hand, seat) => `${names.value[seat]} (${text.terms.hand(hand)})`),
  );
