import { t } from "#shared/text/message.ts";

export const panels = {
  progress: (board: number, boards: number): string =>
    t("Board {board} of {boards}", { board, boards }),
  facts: { by: (seat: string): string => t("by {seat}", { seat }) },
  auction: {
    title: t("Auction"),
    pass: t("Pass"),
    double: t("Double"),
    redouble: t("Redouble"),
    detained: t("Detains"),
    flipped: t("Flips"),
    hidden: t("a hidden card"),
    box: t("Bidding box"),
    level: (level: number): string => t("Level {level}", { level }),
  },
  detention: {
    title: t("Detentions"),
    open: t("Detain"),
    choose: t("Detain a card"),
    help: t(
      "Detaining takes your turn. The card stays in your hand, and counts for more to whoever takes it. Face down, nobody learns which card it is until you play it.",
    ),
    now: (effect: string): string => t("Now {effect}", { effect }),
    faceDown: t("Face down"),
    faceUp: t("Face up"),
    flip: t("Flip face up"),
  },
  sheet: {
    title: (board: number): string => t("Board {board}", { board }),
    made: (over: number): string =>
      over === 0
        ? t("Made exactly.")
        : t("Made with {over, plural, one {# overtrick} other {# overtricks}}.", { over }),
    failed: (under: number): string =>
      t("Failed by {under, plural, one {# trick} other {# tricks}}.", { under }),
    needed: (won: number, needed: number): string =>
      t("It needed {needed} tricks and took {won}.", { needed, won }),
    passedOut: t("Passed out, so there is no Trick Score."),
    trickScore: t("Trick Score"),
    vulnerable: t("Trick Score, vulnerable"),
    parts: {
      contract: t("Contract points"),
      game: t("Game: 100 or more bid"),
      partScore: t("Part score: under 100 bid"),
      slam: t("Slam"),
      insult: t("Made when doubled"),
      over: t("Overtricks"),
      under: t("Missing tricks"),
    },
    hearts: t("Hearts"),
    heartsRaised: (points: string, stake: number): string =>
      t("Hearts: {points} × {stake} for the ace", { points, stake }),
    queen: t("Queen of spades"),
    jack: t("Jack of diamonds"),
    raised: (card: string, stake: number): string =>
      t("{card}, detained ×{stake}", { card, stake }),
    solo: t("Ten of clubs alone"),
    multiplier: t("Ten of clubs"),
    negated: t("Both fives"),
    sequence: t("Trick sequence"),
    parity: t("Parity"),
  },
  match: {
    endings: {
      slam: t("A slam: all thirteen tricks were bid and made, which wins at once."),
      blowout: t("A blowout: a lead of 5,000 wins at once."),
      lastBoard: t("The last board is over, and the totals decide."),
    },
  },
};
