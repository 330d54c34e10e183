import { t } from "../message.ts";

/** Hints, taking back and standings. */
export const records = {
  aids: {
    hint: t("Hint"),
    suggestion: ({ label, reason }: { label: string; reason: string }): string =>
      t("Hint: {label}. {reason}", { label, reason }),
    play: t("Do it"),
    takeBack: t("Take back"),
  },
  group: {
    title: t("Standings"),
    player: t("Player"),
    played: t("Played"),
    won: t("Won"),
    rating: t("Rating"),
    best: t("Best"),
    recent: t("Recent games"),
    noWinner: t("Nobody won"),
    unrated: t("Not counted"),
    wonBy: (names: readonly string[]): string => t("Won by {names, list}", { names }),
    left: (names: readonly string[]): string => t("{names, list} left", { names }),
    empty: t("No game has been finished here yet."),
    game: (number: number, game: string): string => t("{number}. {game}", { number, game }),
  },
};
