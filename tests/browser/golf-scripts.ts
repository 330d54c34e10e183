/** Golf tables in a chosen state, for tests of the scene. */
import { PHONE, type Server } from "./harness.ts";
import { openScripted } from "./scripted-table.ts";
import { seen } from "./stage.ts";

/** A grid as it is read, with `.` for a face-down card. */
export const grid = (cards: string) => cards.split(" ").map((card) => (card === "." ? 0 : card));
export const PLAIN = "3S 4S . 5H . .";

/** It is the viewer's turn, the nine of diamonds is the discard, and the stock's top is a king. */
export const midHole = (grids: string[]) => (state) => ({
  ...state,
  phase: "choosing",
  active: 0,
  grids: grids.map(grid),
  discards: ["4C", "9D"],
  stock: [...state.stock.slice(1), "KC"],
});

export const openMidHole = (server: Server, grids: string[], { screen = PHONE, ...more } = {}) =>
  openScripted(server, "golf", {
    seats: grids.length,
    arrange: midHole(grids),
    // These tests measure to the pixel.
    screen: { deviceScaleFactor: 1, ...screen },
    ...more,
  });

export const one = async (page, name: string) => (await seen(page, new RegExp(`^${name}$`)))[0];
export const face = async (page, name: string) => (await one(page, name))?.shows.split(" ")[1];
