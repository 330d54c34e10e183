/** What goes under, round and over a card of any kind. */

import { COLOURS } from "#web/ui/tokens.ts";
import { boxOf } from "../geometry.ts";
import { type Art, castShadow, fillBox, strokeBox } from "../pen.ts";
import { cornerOf } from "./theme.ts";

export const SHADOW: Art = {
  key: "shadow",
  bleed: 12,
  paint(pen, width, height) {
    castShadow(pen, "#00000080", Math.min(8, width * 0.1), Math.min(3, width * 0.04));
    // The shape itself is drawn out of sight, or its hard edge would show under a lifted card.
    const away = 2 * width + 32;
    pen.shadowOffsetX = away * pen.getTransform().a;
    fillBox(pen, { ...boxOf(width, height), x: -away }, cornerOf(width), "#000");
  },
};

export const SHADE: Art = {
  key: "shade",
  paint: (pen, width, height) => fillBox(pen, boxOf(width, height), cornerOf(width), "#1a1a2e52"),
};

/** Where a card may lie. */
export const SLOT: Art = {
  key: "slot",
  paint(pen, width, height) {
    fillBox(pen, boxOf(width, height), cornerOf(width), "#0000001f");
    strokeBox(pen, boxOf(width, height), cornerOf(width), "#fbf7ee2e", 1.5);
  },
};

export const LIT_SLOT: Art = {
  key: "lit slot",
  paint: (pen, width, height) =>
    strokeBox(pen, boxOf(width, height), cornerOf(width), COLOURS.amber, 2.5),
};

export const glowArt = (colour: string): Art => ({
  key: `glow ${colour}`,
  bleed: 16,
  paint(pen, width, height) {
    castShadow(pen, colour, 11);
    fillBox(pen, boxOf(width, height, -2.5), cornerOf(width) + 2.5, colour);
  },
});
