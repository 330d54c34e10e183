/** The cue, and the marks on pockets and plates. */

import type { Point } from "#shared/games/poker-pool/physics/table.ts";
import type { Pocket } from "#shared/games/poker-pool/types.ts";
import { range } from "#shared/lists.ts";
import { boxOf, middleOf } from "#web/stage/geometry.ts";
import { type Art, castShadow, fillDisc, type Pen, stamp, strokeBox } from "#web/stage/pen.ts";
import { STAR, SUIT_PATHS } from "#web/stage/suits.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import type { Finish } from "../rivals.ts";

export const GOLD = "#ffd36b";
const TICK = "M8 54l14-14 18 18 40-42 14 14-54 56Z";
const CROSS = "M12 26l14-14 24 24 24-24 14 14-24 24 24 24-14 14-24-24-24 24-14-14 24-24Z";
const PLUS = "M40 8h20v32h32v20H60v32H40V60H8V40h32Z";

/** Gives a gradient its colours, by how far along each is. */
export function blend(gradient: CanvasGradient, stops: Record<number, string>): CanvasGradient {
  for (const [stop, colour] of Object.entries(stops)) gradient.addColorStop(Number(stop), colour);
  return gradient;
}

/** Starts a path through these points. */
export function trace(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
}

/** Its tip is at the right. */
export const stickArt = ({ butt, inlay }: Finish): Art => ({
  key: `cue stick ${butt}`,
  bleed: 14,
  paint(pen, length, width) {
    const taper = new Path2D(`M0 0L${length} ${width * 0.28}v${width * 0.44}L0 ${width}Z`);
    const band = (from: number, to: number, ink: string | CanvasGradient): void => {
      pen.fillStyle = ink;
      pen.fillRect(from * length, 0, (to - from) * length, width);
    };
    pen.save();
    castShadow(pen, "#000a", 6, 4);
    pen.fillStyle = "#ecd0a0";
    pen.fill(taper);
    pen.restore();
    pen.clip(taper);
    band(0, 0.46, butt);
    band(0.07, 0.25, "#00000066");
    for (const ring of [0.015, 0.06, 0.25, 0.455]) band(ring, ring + 0.009, inlay);
    trace(pen, [
      [0.27 * length, width / 2],
      [0.3 * length, width * 0.24],
      [0.43 * length, width / 2],
      [0.3 * length, width * 0.76],
    ]);
    pen.fill();
    band(0, 0.012, "#111");
    band(0.968, 0.99, "#fff");
    band(0.99, 1, "#4a9be0");
    const round = pen.createLinearGradient(0, 0, 0, width);
    band(0, 1, blend(round, { 0: "#0006", 0.36: "#ffffff50", 0.52: "#fff0", 1: "#0009" }));
  },
});

/** The `share` of a cue that is nearest its tip, going out of the light at its far end. */
export function stickEndArt(finish: Finish, share: number): Art {
  const whole = stickArt(finish);
  if (share >= 1) return whole;
  return {
    ...whole,
    key: `${whole.key} ${share}`,
    paint(pen, length, width) {
      pen.save();
      whole.paint(pen, length, width);
      pen.restore();
      const gone = (1 - share) * length;
      const fade = pen.createLinearGradient(gone, 0, gone + Math.min(0.14, share / 2) * length, 0);
      pen.globalCompositeOperation = "destination-out";
      pen.fillStyle = blend(fade, { 0: "#000", 1: "#0000" });
      pen.fillRect(-length, -length, 3 * length, 2 * length);
    },
  };
}

/** Four arrows round a ball that may be moved. */
export const IN_HAND: Art = {
  key: "in hand",
  paint(pen, size) {
    strokeBox(pen, boxOf(size, size, size * 0.2), size, COLOURS.amber, 2);
    pen.translate(size / 2, size / 2);
    pen.fillStyle = COLOURS.amber;
    for (const _ of range(4)) {
      pen.rotate(Math.PI / 2);
      trace(pen, [
        [size * 0.5, 0],
        [size * 0.36, size * 0.11],
        [size * 0.36, -size * 0.11],
      ]);
      pen.fill();
    }
  },
};

export const ringArt = (colour: string): Art => ({
  key: `ring ${colour}`,
  paint: (pen, size) =>
    strokeBox(pen, boxOf(size, size), size / 2, colour, Math.max(1.5, size * 0.06)),
});

/** The colour of a pocket's lining and of its sign, which follows the cards'. */
export function pocketColour(kind: Pocket, fourColour: boolean): string {
  const [red, silver] = ["#ff5d62", "#dfe5f0"];
  const [D, C] = fourColour ? ["#6aa9ff", "#62cf8e"] : [red, silver];
  return { S: silver, H: red, D, C, wild: GOLD, open: "#8a6a4c" }[kind];
}

export const pocketArt = (kind: Pocket, colour: string): Art => ({
  key: `pocket ${kind} ${colour}`,
  paint(pen, size) {
    if (kind === "open")
      strokeBox(pen, boxOf(size, size, size * 0.22), size, "#fbf7ee60", size * 0.07);
    else stamp(pen, kind === "wild" ? STAR : SUIT_PATHS[kind], middleOf(size), size * 0.86, colour);
  },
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
