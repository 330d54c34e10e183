/** Words about scores and a game's length that several card games use. */
import type { Seat } from "#shared/games/game.ts";
import type { Names } from "#shared/games/words.ts";
import { namesOf } from "#shared/games/words.ts";
import { signed } from "#shared/text/figures.ts";
import { t } from "#shared/text/message.ts";
import type { ScoreLine } from "./game.ts";

/** Unless it says otherwise, a line applies when it is worth something. */
export const linesThatApply = (
  lines: [label: string, points: number, applies?: boolean][],
): ScoreLine[] =>
  lines
    .filter(([, points, applies = points !== 0]) => applies)
    .map(([label, points]) => [label, signed(points)]);

interface TargetView {
  round: number;
  options: { hands: number | null; target: number };
}

export const handOf = (round: number, hands: number): string =>
  t("Hand {round} of {hands}", { round, hands });

/** How far a game has got that ends after so many hands, or else at a target. */
export const handTowards = (round: number, hands: number | null, target: number): string =>
  hands ? handOf(round, hands) : t("Hand {round}, to {target}", { round, target });

/** For such a game, where the highest total wins. */
export const TARGET_PROGRESS = {
  progress: ({ round, options: { hands, target } }: TargetView): string =>
    handTowards(round, hands, target),
  progressMeaning: ({ options: { hands, target } }: TargetView): string =>
    hands
      ? t("A hand is one deal of the cards. The highest total after the last one wins.")
      : t("A hand is one deal of the cards. The game ends once a total reaches {target}.", {
          target,
        }),
};

export const highestAfter = (hands: number): string =>
  t("The highest score wins, after {hands, plural, one {# hand} other {# hands}}.", { hands });

export const sideName = (side: readonly Seat[], names: Names): string =>
  t("{names, list}", { names: namesOf(side, names) });

export const lowestAfter = (hands: number): string =>
  t("The lowest score wins, after {hands, plural, one {# hand} other {# hands}}.", { hands });
