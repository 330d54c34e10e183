/** How far the game has got: a few words in the bar, and a drawer that says what they mean. */
import type { JSX } from "preact";
import { challengeOf, shotLimit } from "#shared/games/poker-pool/challenges/index.ts";
import { racksToWin } from "#shared/games/poker-pool/options.ts";
import { freeSuits } from "#shared/games/poker-pool/pots.ts";
import type { View } from "#shared/games/poker-pool/types.ts";
import { sum } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { PlayProps } from "#web/table/game.ts";
import { Milestone } from "#web/table/Milestone.tsx";
import { PastSheets } from "#web/table/rounds.tsx";
import type { PokerPool } from "../types.ts";
import { rounds } from "./rounds.tsx";

function stageOf(
  view: View,
  { progress: words }: PokerPool["text"]["panels"],
): [name: string, meaning: string] {
  const challenge = challengeOf(view);
  if (challenge)
    return [
      t("Shots: {shots} of {limit}", { shots: view.solo?.shots ?? 0, limit: shotLimit(challenge) }),
      t("Each shot past {par} costs a star.", { par: challenge.par }),
    ];
  if (view.stand && !view.ending)
    return [
      words.stand(view.stand.turnsLeft),
      t("One hand is final. After these turns comes the showdown."),
    ];
  if (view.phase === "break") return [words.break, t("The first shot, which scatters the rack.")];
  if (view.racing)
    return [
      words.racing,
      t("Every suit has its pocket. Pot balls to build the better poker hand."),
    ];
  return [
    words.mapping(4 - freeSuits(view).length),
    t("Potting a ball in an open pocket gives that pocket a suit."),
  ];
}

export function Progress({ play }: PlayProps<PokerPool>): JSX.Element {
  const { view } = play.shown.value;
  const [name, meaning] = stageOf(view, play.text.panels);
  const { series, ending, stand } = view;
  const rack = sum(series?.won ?? []) + (ending ? 0 : 1);
  const urgent = Boolean(stand) && !ending;
  const words =
    series && !urgent
      ? t("Rack {rack} of {racks} · {name}", { rack, racks: series.racks, name })
      : name;
  return <Milestone words={words} meaning={meaning} urgent={urgent} />;
}

export function Racks({ play }: PlayProps<PokerPool>): JSX.Element {
  const { view } = play.shown.value;
  const [name, meaning] = stageOf(view, play.text.panels);
  const { series } = view;
  return (
    <div class="pool-racks">
      <p>
        <strong>{name}</strong>
        <br />
        {meaning}
      </p>
      {series && (
        <p>
          {t("The first to win {needed} racks takes the match.", {
            needed: racksToWin(series),
          })}
        </p>
      )}
      <rounds.Scores play={play} view={view} />
      <PastSheets play={play} rounds={rounds} />
    </div>
  );
}
