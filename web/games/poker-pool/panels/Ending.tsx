import "./Ending.css";
import type { JSX } from "preact";
import { t } from "#shared/text/message.ts";
import type { PlayProps } from "#web/table/game.ts";
import type { Play } from "#web/table/play.ts";
import { cueWonIn, isRival, nextRival } from "../rivals.ts";
import type { PokerPool } from "../types.ts";
import { CuePicture } from "./CuePicture.tsx";
import { Hands } from "./rounds.tsx";

/** Against a named opponent: the cue that a first win earns, and who is next. */
function RivalResult({ play }: PlayProps<PokerPool>): JSX.Element | null {
  const { seat } = play.shown.value;
  const rival = seat === null || play.staged ? null : play.players.value[1 - seat]?.bot;
  if (!isRival(rival)) return null;
  const { characters } = play.text;
  const next = nextRival();
  return (
    <div class="pool-climb">
      {cueWonIn.value === play.id && (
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

export function Ending({ play }: PlayProps<PokerPool>): JSX.Element {
  const { view, result } = play.shown.value;
  return (
    <>
      <Hands play={play} view={view} winner={result?.winners[0]} />
      <RivalResult play={play} />
    </>
  );
}

export const resultText = ({ shown, names, text }: Play<PokerPool>): string => {
  const { hands, series } = shown.value.view;
  return text.panels.ending.result(
    hands.map(
      (hand, seat) => `${names.value[seat]} (${series?.won[seat] ?? text.terms.hand(hand)})`,
    ),
  );
};
