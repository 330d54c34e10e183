/** The colours in which cards are backed. Forms show them too, so this brings no Phaser. */
export const BACK_COLOURS = {
  red: "#b0303c",
  blue: "#2b58a6",
  green: "#23704a",
  gold: "#b9821f",
  purple: "#66409c",
  teal: "#17787f",
} as const;

export type BackColour = keyof typeof BACK_COLOURS;
