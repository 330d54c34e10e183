import { t } from "#shared/text/message.ts";

export const options = {
  groups: {
    game: t("The game"),
    turns: t("Turns"),
    values: t("Card values"),
    bonuses: t("Bonuses and penalties"),
  },
  presets: {
    classic: { name: t("Classic"), help: t("Nine holes by the plain rules.") },
    quick: { name: t("Quick"), help: t("Three holes, in a few minutes.") },
    clubhouse: {
      name: t("Clubhouse"),
      help: t("Jokers, four of a kind, and knocking at your own risk."),
    },
    wild: { name: t("Wild"), help: t("Cheap cards and big bonuses. Anything can happen.") },
  },
  holes: {
    count: (holes: number): string => t("{holes, plural, one {# hole} other {# holes}}", { holes }),
    help: t("Each deal is a hole."),
  },
  decks: {
    label: t("Decks"),
    help: t("With four or more players, use two."),
    count: (decks: number): string => t("{decks, plural, one {# deck} other {# decks}}", { decks }),
  },
  backs: {
    label: t("Card backs"),
    help: t("One colour for each deck."),
    deck: (deck: number): string => t("Deck {deck}", { deck }),
    colours: {
      red: t("Red"),
      blue: t("Blue"),
      green: t("Green"),
      gold: t("Gold"),
      purple: t("Purple"),
      teal: t("Teal"),
    },
  },
  initialFlips: {
    label: t("Opening cards"),
    help: t("How many cards everyone turns up before the first turn."),
    rules: {
      0: { name: t("Blind start"), help: t("Every hole starts with all six cards face down.") },
      1: {
        name: t("One opening card"),
        help: t("Everyone starts by turning up one card, not two."),
      },
    },
  },
  flipMode: {
    label: t("Flip after a discard"),
    choices: { never: t("Never"), always: t("Always"), endgame: t("Near the end") },
    modes: {
      never: { name: t("No flip"), help: t("Discarding the card that you drew ends your turn.") },
      always: {
        name: t("Discard and flip"),
        help: t("After discarding the card that you drew, you must turn up one of your own."),
      },
      endgame: {
        name: t("Endgame flip"),
        help: t(
          "Once anyone has at most one card face down, you may turn one up after discarding.",
        ),
      },
    },
  },
  jokers: {
    label: t("Jokers"),
    choices: {
      none: t("None"),
      standard: t("Standard"),
      luckySwing: t("Lucky"),
      eagleEye: t("Eagle eye"),
    },
    modes: {
      none: { name: t("No jokers"), help: t("The decks have no jokers.") },
      standard: { name: t("Jokers"), help: t("Two jokers in each deck, worth −2 each.") },
      luckySwing: { name: t("Lucky swing"), help: t("One joker in the whole game, worth −5.") },
      eagleEye: {
        name: t("Eagle eye"),
        help: t("Two jokers in each deck, worth +2 each, but −4 as a pair."),
      },
    },
  },
  switches: {
    flipAsAction: {
      name: t("Flip as a turn"),
      help: t("You may turn up one of your cards instead of drawing."),
    },
    knockEarly: {
      name: t("Knocking"),
      help: t("With one or two cards face down, you may turn them all up and go out."),
    },
    superKings: { name: t("Super kings"), help: t("A king is worth −2, not 0.") },
    tenPenny: { name: t("Ten penny"), help: t("A ten is worth 1, not 10.") },
    oneEyedJacks: {
      name: t("One-eyed jacks"),
      help: t("The jacks of hearts and spades are worth 0."),
    },
    negativePairsKeepValue: {
      name: t("Negative pairs"),
      help: t("A pair of negative cards scores −4 instead of cancelling."),
    },
    wolfpack: { name: t("Wolfpack"), help: t("−20 for two pairs of jacks.") },
    fourOfAKind: { name: t("Four of a kind"), help: t("−20 for two pairs of the same rank.") },
    blackjack: { name: t("Blackjack"), help: t("A hole of exactly 21 scores 0.") },
    knockPenalty: {
      name: t("Going-out penalty"),
      help: t("+10 if you are first to show all six cards, and someone scores lower."),
    },
    knockBonus: {
      name: t("Going-out bonus"),
      help: t("−5 for being first to show all six cards."),
    },
    underdogBonus: { name: t("Low-score bonus"), help: t("−3 for the lowest score of a hole.") },
    tiedShame: { name: t("Tied shame"), help: t("+5 for scoring the same as another player.") },
  },
  pairMarks: {
    label: t("Pair marks"),
    help: t("Joins the two cards of a pair, and shows what their column scores."),
  },
};
