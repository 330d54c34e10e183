/** How a rack or a match ended: who won and why, and then the hands. */
import "./Ending.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "#shared/games/game.ts";
import { feelOf, isSameFeel, USUAL_FEEL } from "#shared/games/poker-pool/feel.ts";
import { classOf } from "#shared/games/poker-pool/hands.ts";
import type { View } from "#shared/games/poker-pool/types.ts";
import { at, sum } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { PlayProps } from "#web/table/game.ts";
import type { Play } from "#web/table/play.ts";
import type { Rounds, SheetProps } from "#web/table/rounds.tsx";
import { Avatar } from "#web/ui/Avatar.tsx";
import { faceOf } from "#web/ui/faces.ts";
import { beaten, chosenCue } from "../progress.ts";
import { isRival, nextRival, portraits } from "../rivals.ts";
import type { Pool } from "../types.ts";
import { CuePicture } from "./CuePicture.tsx";
import { Hand } from "./Hand.tsx";

function reason({ names, text }: Play<Pool>, { ending, hands, misses }: View): string | null {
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

function Hands({
  play,
  view,
  winner,
}: SheetProps<Pool> & { winner: Seat | undefined }): JSX.Element {
  const why = reason(play, view);
  return (
    <div class="pool-showdown">
      {why && <p>{why}</p>}
      {(winner === 1 ? [1, 0] : [0, 1]).map((seat) => {
        const [name, hand] = [at(play.names.value, seat), at(view.hands, seat)];
        const { bot, avatar } = at(play.players.value, seat);
        const won = view.series?.won[seat];
        return (
          <section key={seat} data-won={seat === winner}>
            <Avatar
              seat={seat}
              name={name}
              bot={Boolean(bot)}
              portrait={portraits[bot ?? ""] ?? faceOf({ avatar })}
            />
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

export const racks: Rounds<Pool> = {
  scored: ({ series }) => sum(series?.won ?? []),
  between: ({ phase }) => phase === "between",
  title: (rack) => t("Rack {rack}", { rack }),
  Scores: (props) => <Hands {...props} winner={props.view.ending?.winner} />,
};

/** Against a named opponent: the cue that a first win earns, and who is next. */
function Climb({ play }: PlayProps<Pool>): JSX.Element | null {
  const { view, seat, result } = play.shown.value;
  const rival = seat === null || play.staged ? null : play.players.value[1 - seat]?.bot;
  const won =
    result?.ending === "played" &&
    view.ending?.winner === seat &&
    isSameFeel(feelOf(view), USUAL_FEEL);
  const [first] = useState(won && isRival(rival) && !beaten.peek().includes(rival));
  useEffect(() => {
    if (!first || !rival) return;
    beaten.value = [...beaten.peek(), rival];
    chosenCue.value = rival;
  }, []);
  if (!isRival(rival)) return null;
  const { characters } = play.text;
  const next = nextRival();
  return (
    <div class="pool-climb">
      {first && (
        <>
          <CuePicture owner={rival} />
          <strong>
            {t("{name} hands you their cue. It is yours to keep.", {
              name: characters[rival].name,
            })}
          </strong>
        </>
      )}
      <a class="button button-secondary" href="/games/poker-pool/hall">
        {next && next !== rival
          ? t("Next up: {name}", { name: characters[next].name })
          : t("Rivals and challenges")}
      </a>
    </div>
  );
}

export function Ending({ play }: PlayProps<Pool>): JSX.Element {
  const { view, result } = play.shown.value;
  return (
    <>
      <Hands play={play} view={view} winner={result?.winners[0]} />
      <Climb play={play} />
    </>
  );
}

export const resultText = ({ shown, names, text }: Play<Pool>): string => {
  const { hands, series } = shown.value.view;
  return text.panels.ending.result(
    hands.map(
      (hand, seat) => `${names.value[seat]} (${series?.won[seat] ?? text.terms.hand(hand)})`,
    ),
  );
};
