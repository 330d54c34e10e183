/** The figures on court cards and jokers: a head and shoulders each, as layers of SVG paths on a box of 100 by 100. */
import type { Point } from "../geometry.ts";
import type { Pen } from "../pen.ts";

export interface Costume {
  /** The suit's colour, so that a figure tells its suit from afar. */
  robe: string;
  gold: string;
}

const FIXED = {
  skin: "#f6d3ae",
  blush: "#eda58c",
  line: "#2a2238",
  white: "#fffdf6",
  silver: "#d9dce6",
  auburn: "#8c4a26",
  blue: "#3566b0",
  lips: "#c23a45",
};

type Layer = readonly [colour: keyof Costume | keyof typeof FIXED, path: string];
export type Figure = readonly Layer[];

const dot = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/** These are painted with no outline. */
const FEATURES: readonly Layer[0][] = ["line", "blush", "lips"];

const SHOULDERS: Layer = ["robe", "M4 100C6 82 22 74 38 71h24c16 3 32 11 34 29Z"];
const NECK: Layer = ["skin", "M42 60h16v14q-8 8-16 0Z"];
const FACE: Figure = [
  ["skin", "M32 30h36v16c0 13-8 22-18 22s-18-9-18-22Z"],
  ["blush", dot(38.5, 52, 3.4) + dot(61.5, 52, 3.4)],
  ["line", `${dot(42, 44.5, 2.3)}${dot(58, 44.5, 2.3)}M47.5 52q2.5 1.5 5 0-2.5 4-5 0Z`],
];
const SMILE: Layer = ["lips", "M44 57.5q6 2 12 0-6 8-12 0Z"];

export const FIGURES = {
  /** A full beard, a tall crown and an ermine collar. */
  K: [
    ["silver", "M29 30c-7 12-8 26-2 34h46c6-8 5-22-2-34Z"],
    SHOULDERS,
    ["white", "M15 82q8-8 20-12h30q12 4 20 12L58 100H42Z"],
    ["line", "M27 78l2 6h-4ZM73 78l2 6h-4ZM37 85l2 6h-4ZM63 85l2 6h-4Z"],
    ...FACE,
    ["silver", "M31 48q5 10 19 8 14 2 19-8c4 18-6 33-19 41-13-8-23-23-19-41Z"],
    ["lips", "M45 62h10q-5 6-10 0Z"],
    ["white", "M50 55q-9-3-14 7 9 2 14-3 5 5 14 3-5-10-14-7Z"],
    ["gold", "M29 35 22 9l16 11L50 3l12 17L78 9l-7 26q-21-5-42 0Z"],
    ["robe", "M50 17l5 6-5 6-5-6Z"],
  ],
  /** Long hair, a coronet and pearls. */
  Q: [
    [
      "auburn",
      "M50 18c-17 0-25 12-25 28 0 12-8 18-7 28 1 7 9 10 16 8h32c7 2 15-1 16-8 1-10-7-16-7-28 0-16-8-28-25-28Z",
    ],
    ["robe", "M8 100c2-14 14-21 28-25h28c14 4 26 11 28 25Z"],
    ["gold", "M27 78l9-3h28l9 3C70 92 60 98 50 98S30 92 27 78Z"],
    ["skin", "M43 62h14v9l8 4C63 86 57 91 50 91S37 86 35 75l8-4Z"],
    [
      "white",
      dot(41.5, 77, 2.4) + dot(58.5, 77, 2.4) + dot(45.5, 80.5, 2.4) + dot(54.5, 80.5, 2.4),
    ],
    ["blue", dot(50, 84, 3)],
    ...FACE,
    SMILE,
    ["auburn", "M50 29c-3 8-12 11-20 17-2-14 5-23 20-23s22 9 20 23c-8-6-17-9-20-17Z"],
    ["gold", "M34 27 29 12l12 7 9-11 9 11 12-7-5 15q-16-5-32 0Z"],
    ["white", dot(28, 10, 3.2) + dot(50, 6, 3.6) + dot(72, 10, 3.2)],
  ],
  /** A page, in a flat cap with a feather. */
  J: [
    ["gold", "M30 30c-4 10-7 22-4 30q5 5 12 2h24q7 3 12-2c3-8 0-20-4-30Z"],
    SHOULDERS,
    ["blue", "M36 72h28l4 28H32Z"],
    ["gold", dot(50, 87, 2.6) + dot(50, 95, 2.6)],
    NECK,
    ["white", "M41 68l9 11-13 6-6-12ZM59 68l-9 11 13 6 6-12Z"],
    ...FACE,
    SMILE,
    ["gold", "M31 30h38v13q-6-2-9-7-14 6-29 5Z"],
    ["white", "M60 24C62 8 76 1 92 3 88 15 78 25 60 24Z"],
    ["robe", "M29 34C14 30 18 14 42 13c20-1 36 6 33 15l-5 5q-20-5-41 1Z"],
    ["blue", "M28 30q21-7 43-2v6q-21-5-42 2Z"],
  ],
  /** A fool, with bells. */
  X: [
    SHOULDERS,
    NECK,
    ["gold", "M38 70 18 85l17-1 2 14 13-11 13 11 2-14 17 1-20-15q-12 10-24 0Z"],
    ...FACE,
    ["lips", "M41 56q9 3 18 0-9 13-18 0Z"],
    ["blue", "M36 32C38 20 42 11 50 6c8 5 12 14 14 26Z"],
    ["robe", "M30 40c-3-10-11-13-19-6 2-19 28-23 39-2 11-21 37-17 39 2-8-7-16-4-19 6q-20-9-40 0Z"],
    ["gold", dot(10, 38, 4.6) + dot(50, 6, 4.6) + dot(90, 38, 4.6)],
  ],
} as const satisfies Record<string, Figure>;

/** Paints a figure `size` wide, standing on `foot`. */
export function paintFigure(
  pen: Pen,
  figure: Figure,
  costume: Costume,
  foot: Point,
  size: number,
): void {
  const colours = { ...FIXED, ...costume };
  pen.save();
  pen.transform(size / 100, 0, 0, size / 100, foot.x - size / 2, foot.y - size);
  pen.strokeStyle = FIXED.line;
  pen.lineJoin = "round";
  pen.lineWidth = 1.4;
  for (const [colour, outline] of figure) {
    const path = new Path2D(outline);
    pen.fillStyle = colours[colour];
    pen.fill(path);
    if (!FEATURES.includes(colour)) pen.stroke(path);
  }
  pen.restore();
}
