import { t } from "#shared/text/message.ts";

export const tutorial = {
  coach: t("Coach"),
  step: (step: number, steps: number): string => t("Step {step} of {steps}", { step, steps }),
  skip: t("Skip"),
  again: t("Not quite. Try again."),
  play: t("Play a match"),
  replay: t("Start over"),
  done: t("That is the whole game. Now build a better hand than the bot."),
  lessons: {
    aim: t(
      "Drag back from the white ball, like a sling. Further is harder. Let go to pot the king.",
    ),
    map: t("A pocket with a ring is open. Pot the queen, then give the pocket a suit."),
    valid: t(
      "You hold the 9 of hearts, so hearts show a cross. Pot the 9 in a pocket with a tick.",
    ),
    five: t("A wild ball in a star pocket is any card you like. Pot it to reach five cards."),
    discard: t("A sixth card forces a discard. Pot the king, then let your worst card go."),
    stand: t(
      "Happy with your hand? Stand. Your opponent gets three turns, then comes the showdown.",
    ),
  },
};
