import { t } from "#shared/text/message.ts";

export const panels = {
  progress: (board: number, boards: number): string =>
    t("Board {board} of {boards}", { board, boards }),
  dealing: t("Dealing…"),
  ready: t("Ready"),
  notYourTurn: t("Wait for your turn."),
  mustFollow: (suit: string): string => t("You must follow suit: {suit} were led.", { suit }),
  plate: (seat: string, tricks: number): string =>
    t("{seat} · {tricks, plural, one {# trick} other {# tricks}}", { seat, tricks }),
  briefPlate: (seat: string, tricks: number): string =>
    t("{initial} · {tricks}", { initial: seat.charAt(0), tricks }),
  dealerMark: t("D"),
  facts: {
    contract: t("Contract"),
    highest: t("Highest bid"),
    noBid: t("None yet"),
    passedOut: t("Passed out"),
    by: (seat: string): string => t("by {seat}", { seat }),
    bidBy: (seat: string): string => t("by {seat}", { seat }),
    tricks: t("Tricks"),
    ofNeeded: (won: number, needed: number): string => t("{won}, need {needed}", { won, needed }),
    dealer: t("Dealer"),
    vulnerable: t("Vulnerable"),
  },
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
  review: {
    title: t("Last trick and auction"),
    last: t("Last trick"),
    none: t("No trick has been played yet."),
    wins: t("Won"),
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
    title: t("Match sheet"),
    board: t("Board"),
    total: t("Total"),
    empty: t("No board has been scored yet."),
    endings: {
      slam: t("A slam: all thirteen tricks were bid and made, which wins at once."),
      blowout: t("A blowout: a lead of 5,000 wins at once."),
      lastBoard: t("The last board is over, and the totals decide."),
    },
    result: (teams: string[]): string => t("Broken Ark: {teams, list}", { teams }),
  },
  keys: {
    level: t("Choose a level"),
    strain: t("Bid it in clubs, diamonds, hearts, spades or no trumps"),
    pass: t("Pass"),
    double: t("Double or redouble"),
    detain: t("Detain a card"),
    flip: t("Flip a detained card"),
    move: t("Move along your hand"),
    play: t("Play the card"),
    ready: t("Ready for the next board"),
  },
};
