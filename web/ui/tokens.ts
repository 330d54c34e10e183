/** The colours and the font, once, for both CSS (as `--ink`, `--ink-raised`, ...) and Phaser. */
import { at } from "#shared/lists.ts";
export const COLOURS = {
  ink: "#1a1a2e",
  inkDeep: "#12121f",
  inkRaised: "#25253f",
  inkLine: "#3d3d5e",
  ivory: "#fbf7ee",
  ivoryDim: "#bfbccb",
  amber: "#f4a460",
  good: "#7fd6a0",
  bad: "#ff8f85",
} as const;

/** The shape of a game's picture. */
export const COVER = { width: 640, height: 360 };

export const FONT = '"Outfit Variable", system-ui, sans-serif';

/** One for each seat of the fullest table. Ink reads on all of them. */
const SEAT_COLOURS = [
  "#f2c879",
  "#8ecae6",
  "#f4a6b7",
  "#a7d99b",
  "#c7b0f0",
  "#f0b38a",
  "#84d9c9",
  "#d8d3c6",
] as const;

export const seatColour = (seat: number): string => at(SEAT_COLOURS, seat % SEAT_COLOURS.length);
