import { t } from "#shared/text/message.ts";

export const options = {
  boards: {
    label: t("Boards"),
    help: t("A board is one deal, and takes about four minutes."),
    count: (boards: number): string =>
      t("{boards, plural, one {# board} other {# boards}}", { boards }),
  },
  negation: {
    label: t("Negation cards"),
    help: t("Taking both the 5 of clubs and the 5 of diamonds reverses your Card Score."),
  },
  sequence: {
    label: t("Trick sequence"),
    help: t("Each trick pays its winner: 65 for the first, down to 5 for the last."),
  },
  parity: {
    label: t("Parity"),
    help: t("An odd number of tricks earns you 10 each. An even number costs 10 each."),
  },
  presets: {
    match: { name: t("Full match"), help: t("16 boards: everyone deals four times.") },
    short: { name: t("Short"), help: t("4 boards: everyone deals once.") },
    single: { name: t("One board"), help: t("A taste of the game.") },
    storm: { name: t("Storm"), help: t("8 boards with all three options.") },
  },
};
