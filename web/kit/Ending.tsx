import "./Scores.css";
import crownIcon from "lucide-static/icons/crown.svg?raw";
import type { JSX } from "preact";
import { at } from "#shared/lists.ts";
import { figure } from "#shared/text/figures.ts";
import { t } from "#shared/text/message.ts";
import type { GameTypes } from "#web/table/game.ts";
import { Outcome } from "#web/table/Outcome.tsx";
import type { Play } from "#web/table/play.ts";
import { Icon } from "#web/ui/Icon.tsx";
import { type CardGame, type CardTypes, type Scoring, wordingOf } from "./game.ts";
import { Faces, Ledger, type ScoringProps, type Side, sidesOf } from "./Scores.tsx";

type Finisher = Side & { score: number; won: boolean };

/** The winners first, and then the others by how near they came. */
function finishers<Types extends GameTypes>(
  play: Play<Types>,
  scoring: Scoring<Types>,
): Finisher[] {
  const { result } = play.shown.value;
  if (!result) return [];
  const top = result.scores[result.winners[0] ?? 0] ?? 0;
  return sidesOf(play, scoring)
    .map((side) => ({
      ...side,
      score: at(result.scores, side.seat),
      won: result.winners.includes(side.seat),
    }))
    .sort(
      (a, b) => Number(b.won) - Number(a.won) || Math.abs(a.score - top) - Math.abs(b.score - top),
    );
}

export function Ending<Types extends GameTypes>(props: ScoringProps<Types>): JSX.Element {
  const { play, scoring } = props;
  const { view, result } = play.shown.value;
  const why = result?.ending === "played" && scoring.why?.(view, wordingOf(play));
  return (
    <Outcome
      class="kit-ending"
      winners={<Faces play={play} seats={result?.winners ?? []} size={56} />}
      why={why}
      ledger={<Ledger {...props} />}
    >
      <ol>
        {finishers(play, scoring).map(({ seat, seats, name, score, won }) => (
          <li key={seat} data-won={won}>
            <Faces play={play} seats={seats} size={28} />
            <bdi>{name}</bdi>
            {won && (
              <span role="img" aria-label={t("Won")}>
                <Icon svg={crownIcon} />
              </span>
            )}
            <b>{figure(score)}</b>
          </li>
        ))}
      </ol>
    </Outcome>
  );
}

export function resultText<Types extends CardTypes>(
  play: Play<Types>,
  game: CardGame<Types>,
): string {
  const lines = finishers(play, game.scoring).map(({ name, score }) => `${name} ${figure(score)}`);
  return `${game.entry.blurb().name}: ${lines.join(", ")}`;
}
