/** A rack's sheet: who won it and why, and both hands. */
import "./Ending.css";
import type { JSX } from "preact";
import type { Seat } from "#shared/games/game.ts";
import { classOf } from "#shared/games/poker-pool/hands.ts";
import type { View } from "#shared/games/poker-pool/types.ts";
import { at, sum } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { Play } from "#web/table/play.ts";
import type { Rounds, SheetProps } from "#web/table/rounds.tsx";
import { SeatAvatar } from "#web/table/SeatAvatar.tsx";
import { portraits } from "../portraits/index.ts";
import type { PokerPool } from "../types.ts";
import { Hand } from "./Hand.tsx";

function reason({ names, text }: Play<PokerPool>, { ending, hands, misses }: View): string | null {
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

export function Hands({
  play,
  view,
  winner,
}: SheetProps<PokerPool> & { winner: Seat | undefined }): JSX.Element {
  const why = reason(play, view);
  return (
    <div class="pool-showdown">
      {why && <p>{why}</p>}
      {(winner === 1 ? [1, 0] : [0, 1]).map((seat) => {
        const [name, hand] = [at(play.names.value, seat), at(view.hands, seat)];

        const won = view.series?.won[seat];
        return (
          <section key={seat} data-won={seat === winner}>
            <SeatAvatar play={play} seat={seat} portraits={portraits} />
            <h3>
              <bdi class="ellipsis">{name}</bdi>
              <span>{play.text.terms.hand(hand)}</span>
            </h3>
            {won !== undefined && (
              <b>{t("{won, plural, one {# rack} other {# racks}}", { won })}</b>
            )}
            {hand.length > 0 && <Hand cards={hand} />}
          </section>
        );
      })}
    </div>
  );
}

export const rounds: Rounds<PokerPool> = {
  scored: ({ series }) => sum(series?.won ?? []),
  between: ({ phase }) => phase === "between",
  title: (rack) => t("Rack {rack}", { rack }),
  Scores: (props) => <Hands {...props} winner={props.view.ending?.winner} />,
};
