export const tutorial = {
  coach: "Coach",
  step: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  skip: "Skip",
  again: "Not quite. Try again.",
  play: "Play a match",
  replay: "Start over",
  done: "That is the whole game. Now build a better hand than the bot.",
  lessons: {
    aim: "Drag back from the white ball, like a sling. Further is harder. Let go to pot the king.",
    map: "A pocket with a ring is open. Pot the queen, then give the pocket a suit.",
    valid: "You hold the 9 of hearts, so hearts show a cross. Pot the 9 in a pocket with a tick.",
    five: "A wild ball in a star pocket is any card you like. Pot it to reach five cards.",
    discard: "A sixth card forces a discard. Pot the king, then let your worst card go.",
    stand: "Happy with your hand? Stand. Your opponent gets three turns, then comes the showdown.",
  },
  hints: {
    aim: "Drag back from the white ball, and let go to shoot.",
    endTurn: "You scored. Shoot again, or end your turn.",
    stand: "With five cards you may Stand: three turns to beat you.",
  },
};
