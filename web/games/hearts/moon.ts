import { middleOf } from "#web/stage/geometry.ts";
import { type Art, castShadow, fillDisc, stamp } from "#web/stage/pen.ts";
import { SUIT_PATHS } from "#web/stage/suits.ts";

/** Each crater's centre and radius, as shares of the picture's width. */
const CRATERS = [
  [0.3, 0.29, 0.06],
  [0.69, 0.24, 0.04],
  [0.76, 0.64, 0.07],
  [0.29, 0.7, 0.045],
] as const;

export const MOON_ART: Art = {
  key: "moon",
  bleed: 30,
  paint(pen, size) {
    pen.save();
    castShadow(pen, "#ffe9b8", 26);
    fillDisc(pen, middleOf(size), size * 0.43, "#fdf0cd");
    pen.restore();
    for (const [x, y, radius] of CRATERS)
      fillDisc(pen, { x: x * size, y: y * size }, radius * size, "#e6d3a3");
    stamp(pen, SUIT_PATHS.H, middleOf(size, size * 1.04), size * 0.36, "#c9262f");
  },
};
