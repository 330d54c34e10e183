export const options = {
  groups: {
    game: "The game",
    turns: "Turns",
    values: "Card values",
    bonuses: "Bonuses and penalties",
  },
  presets: {
    classic: { name: "Classic", help: "Nine holes by the plain rules." },
    quick: { name: "Quick", help: "Three holes, in a few minutes." },
    clubhouse: {
      name: "Clubhouse",
      help: "Jokers, four of a kind, and knocking at your own risk.",
    },
    wild: { name: "Wild", help: "Cheap cards and big bonuses. Anything can happen." },
  },
  holes: {
    count: (holes: number): string => `${holes} ${holes === 1 ? "hole" : "holes"}`,
    help: "Each deal is a hole.",
    fewer: "One hole fewer",
    more: "One hole more",
  },
  decks: {
    label: "Decks",
    help: "With four or more players, use two.",
    count: (decks: number): string => `${decks} ${decks === 1 ? "deck" : "decks"}`,
  },
  backs: {
    label: "Card backs",
    help: "One colour for each deck.",
    deck: (deck: number): string => `Deck ${deck}`,
    colours: {
      red: "Red",
      blue: "Blue",
      green: "Green",
      gold: "Gold",
      purple: "Purple",
      teal: "Teal",
    },
  },
  initialFlips: {
    label: "Opening cards",
    help: "How many cards everyone turns up before the first turn.",
    rules: {
      0: { name: "Blind start", help: "Every hole starts with all six cards face down." },
      1: { name: "One opening card", help: "Everyone starts by turning up one card, not two." },
    },
  },
  flipMode: {
    label: "Flip after a discard",
    choices: { never: "Never", always: "Always", endgame: "Near the end" },
    modes: {
      never: { name: "No flip", help: "Discarding the card that you drew ends your turn." },
      always: {
        name: "Discard and flip",
        help: "After discarding the card that you drew, you must turn up one of your own.",
      },
      endgame: {
        name: "Endgame flip",
        help: "Once anyone has at most one card face down, you may turn one up after discarding.",
      },
    },
  },
  jokers: {
    label: "Jokers",
    choices: { none: "None", standard: "Standard", luckySwing: "Lucky", eagleEye: "Eagle eye" },
    modes: {
      none: { name: "No jokers", help: "The decks have no jokers." },
      standard: { name: "Jokers", help: "Two jokers in each deck, worth −2 each." },
      luckySwing: { name: "Lucky swing", help: "One joker in the whole game, worth −5." },
      eagleEye: {
        name: "Eagle eye",
        help: "Two jokers in each deck, worth +2 each, but −4 as a pair.",
      },
    },
  },
  switches: {
    flipAsAction: {
      name: "Flip as a turn",
      help: "You may turn up one of your cards instead of drawing.",
    },
    knockEarly: {
      name: "Knocking",
      help: "With one or two cards face down, you may turn them all up and go out.",
    },
    superKings: { name: "Super kings", help: "A king is worth −2, not 0." },
    tenPenny: { name: "Ten penny", help: "A ten is worth 1, not 10." },
    oneEyedJacks: { name: "One-eyed jacks", help: "The jacks of hearts and spades are worth 0." },
    negativePairsKeepValue: {
      name: "Negative pairs",
      help: "A pair of negative cards scores −4 instead of cancelling.",
    },
    wolfpack: { name: "Wolfpack", help: "−20 for two pairs of jacks." },
    fourOfAKind: { name: "Four of a kind", help: "−20 for two pairs of the same rank." },
    blackjack: { name: "Blackjack", help: "A hole of exactly 21 scores 0." },
    knockPenalty: { name: "Knock penalty", help: "+10 if you go out and someone scores lower." },
    knockBonus: { name: "Knock bonus", help: "−5 for going out." },
    underdogBonus: { name: "Underdog bonus", help: "−3 for the lowest score of a hole." },
    tiedShame: { name: "Tied shame", help: "+5 for scoring the same as another player." },
  },
  pairMarks: {
    label: "Pair marks",
    help: "Joins the two cards of a pair, and shows what their column scores.",
  },
};
