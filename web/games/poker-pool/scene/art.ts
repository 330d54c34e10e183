/** Balls, the cue, and the marks on pockets. */

import { rankLabel } from "#shared/cards/cards.ts";
import { rankOfBall } from "#shared/games/poker-pool/pots.ts";
import type { Pocket } from "#shared/games/poker-pool/types.ts";
import { at } from "#shared/lists.ts";
import { boxOf, middleOf } from "#web/stage/geometry.ts";
import {
  type Art,
  castShadow,
  fillDisc,
  type Pen,
  stamp,
  strokeBox,
  write,
} from "#web/stage/pen.ts";
import { STAR, SUIT_PATHS } from "#web/stage/suits.ts";
import { COLOURS } from "#web/ui/tokens.ts";

const BALL_COLOURS = [
  ...["#fbf7ee", "#f0bd2d", "#2b62d0", "#d8343c", "#7a46b8", "#ef7d22", "#1f8f4a", "#8c2b33"],
  ...["#22222c", "#e0619c", "#4fb3e8", "#8bb52c", "#b05fd6", "#b9772c", "#2a1b4d", "#2a1b4d"],
];
const GOLD = "#ffd36b";
const TICK = "M8 54l14-14 18 18 40-42 14 14-54 56Z";
const CROSS = "M12 26l14-14 24 24 24-24 14 14-24 24 24 24-14 14-24-24-24 24-14-14 24-24Z";
const PLUS = "M40 8h20v32h32v20H60v32H40V60H8V40h32Z";

export const ballArt = (ball: number): Art => ({
  key: `ball ${ball}`,
  bleed: 8,
  paint(pen, size) {
    castShadow(pen, "#0009", size * 0.2, size * 0.1);
    fillDisc(pen, middleOf(size), size / 2, at(BALL_COLOURS, ball));
  },
});

/** What rolls round with the ball. The cue ball has only a spot. */
export const faceArt = (ball: number): Art => ({
  key: `ball face ${ball}`,
  paint(pen, size) {
    const rank = rankOfBall(ball);
    const middle = middleOf(size);
    if (!rank)
      return ball === 0
        ? fillDisc(pen, middle, size * 0.07, "#d8343c")
        : stamp(pen, STAR, middle, size * 0.76, GOLD);
    fillDisc(pen, middle, size * 0.35, COLOURS.ivory);
    write(pen, rankLabel(rank), middle, {
      size: size * (rank === "T" ? 0.48 : 0.58),
      colour: COLOURS.ink,
      weight: 750,
    });
  },
});

/** The light does not roll with the ball. */
export const SHINE: Art = {
  key: "ball shine",
  paint(pen, size) {
    const light = pen.createRadialGradient(
      size * 0.34,
      size * 0.26,
      0,
      size * 0.44,
      size * 0.42,
      size * 0.62,
    );
    light.addColorStop(0, "#ffffff80");
    light.addColorStop(0.25, "#ffffff00");
    light.addColorStop(0.68, "#00000000");
    light.addColorStop(1, "#00000085");
    fillDisc(pen, middleOf(size), size / 2, light);
  },
};

/** Its tip is at the right. */
export const STICK: Art = {
  key: "cue stick",
  bleed: 8,
  paint(pen, length, width) {
    const wood = pen.createLinearGradient(0, 0, length, 0);
    const bands = [
      [0, "#241410"],
      [0.36, "#4a2617"],
      [0.361, GOLD],
      [0.37, "#d9b077"],
      [0.965, "#f0d9ae"],
      [0.966, "#fff"],
      [0.988, "#fff"],
      [0.989, "#5aa7e0"],
    ] as const;
    for (const [stop, colour] of bands) wood.addColorStop(stop, colour);
    castShadow(pen, "#0008", 5, 2);
    pen.fillStyle = wood;
    pen.fill(new Path2D(`M0 0L${length} ${width * 0.27}v${width * 0.46}L0 ${width}Z`));
  },
};

export const ringArt = (colour: string): Art => ({
  key: `ring ${colour}`,
  paint: (pen, size) =>
    strokeBox(pen, boxOf(size, size), size / 2, colour, Math.max(1.5, size * 0.06)),
});

function paintPocket(pen: Pen, kind: Pocket, size: number): void {
  const middle = middleOf(size);
  if (kind === "open")
    strokeBox(pen, boxOf(size, size, size * 0.2), size, "#fbf7ee70", size * 0.07);
  else if (kind === "wild") stamp(pen, STAR, middle, size * 0.9, GOLD);
  else
    stamp(
      pen,
      SUIT_PATHS[kind],
      middle,
      size * 0.82,
      kind === "H" || kind === "D" ? "#ff7b7b" : COLOURS.ivory,
    );
}

export const pocketArt = (kind: Pocket): Art => ({
  key: `pocket ${kind}`,
  paint: (pen, size) => paintPocket(pen, kind, size),
});

const VERDICTS = {
  valid: [TICK, COLOURS.good],
  invalid: [CROSS, COLOURS.bad],
  open: [PLUS, COLOURS.amber],
  wild: [STAR, GOLD],
} as const;

/** What the aimed ball would give in a pocket. */
export const verdictArt = (verdict: keyof typeof VERDICTS): Art => ({
  key: verdict,
  paint(pen, size) {
    const [shape, colour] = VERDICTS[verdict];
    fillDisc(pen, middleOf(size), size / 2, colour);
    stamp(pen, shape, middleOf(size), size * 0.62, COLOURS.ink);
  },
});

const MISS = "#e0242f";

export const missArt: Art = {
  key: "miss",
  paint(pen, size) {
    fillDisc(pen, middleOf(size), size / 2, MISS);
    stamp(pen, CROSS, middleOf(size), size * 0.6, COLOURS.ivory);
  },
};

const chanceIn = (colour: string, width: number): Art => ({
  key: `chance ${colour}`,
  paint: (pen, size) => strokeBox(pen, boxOf(size, size, 1), size, colour, width),
});

/** A ring where a miss may yet come. */
export function chanceArt({ last, active }: { last: boolean; active: boolean }): Art {
  return last ? chanceIn(MISS, 3) : chanceIn(active ? COLOURS.ink : COLOURS.ivoryDim, 1.5);
}
