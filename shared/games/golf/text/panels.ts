import { t } from "#shared/text/message.ts";

export const panels = {
  actions: {
    discard: t("Discard"),
    putBack: t("Put back"),
    decline: t("Skip"),
    knock: t("Knock"),
    ready: t("Ready"),
  },
  keys: {
    draw: t("Draw from the stock"),
    take: t("Take the discard"),
    position: t("Turn up or swap that card, counting along the top row first"),
    discard: t("Discard the card in hand, or put it back"),
    move: t("Move between the cards"),
    press: t("Play the card in focus"),
    decline: t("Skip a flip that is optional"),
    knock: t("Knock, where the table allows it"),
    ready: t("Ready for the next hole"),
  },
  captions: { scoring: t("Adding up the hole…"), dealing: t("Dealing…") },
  knock: {
    title: t("Knock?"),
    goOut: t("Your last cards are turned up as they are, and everyone else has one final turn."),
    finalTurn: t("Your last cards are turned up as they are, and your final turn ends."),
    penalty: t("If someone scores lower than you, it costs 10 more."),
    cancel: t("Keep playing"),
  },

  progress: {
    hole: (hole: number, of: number): string => t("Hole {hole} of {of}", { hole, of }),
    finalTurns: (left: number): string =>
      t("{left, plural, one {# final turn} other {# final turns}} left", { left }),
    knocked: (name: string): string => t("{name} knocked!", { name }),
    wentOut: (name: string): string => t("{name} went out!", { name }),
    lastCall: t("One final turn for everyone else"),
  },

  rules: {
    title: t("House rules"),
    none: t("None: this table plays by the plain rules."),
    inEffect: t("Just now"),
  },

  standings: {
    title: t("Standings"),
    place: t("Place"),
    player: t("Player"),
    total: t("Total"),
    holesWon: t("Holes won"),
  },

  sheet: {
    title: (hole: number): string => t("Hole {hole} scores", { hole }),
    hole: t("Hole"),
    total: (total: number): string => t("Total {total, figure}", { total }),
    finisher: t("Went out"),
    winner: t("Won the hole"),
    ready: t("Ready"),
    scorecard: t("Scorecard"),
  },

  result: {
    salute: (names: readonly string[]): string =>
      t("Hats off to {names, list}: the lowest total and the most holes won.", { names }),
    heading: (played: number): string =>
      t("Golf on Tableside, {played, plural, one {# hole} other {# holes}}", { played }),
    line: (place: number, name: string, total: number, won: number): string =>
      t("{place}. {name}: {total, figure} ({won, plural, one {# hole} other {# holes}} won)", {
        place,
        name,
        total,
        won,
      }),
  },
};
