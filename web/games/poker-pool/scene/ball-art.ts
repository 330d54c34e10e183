/** A ball in layers: its shadow, its colour, the markings that roll, and the light that does not. */
import { rankLabel } from "#shared/cards/cards.ts";
import { rankOfBall } from "#shared/games/poker-pool/pots.ts";
import { CUE } from "#shared/games/poker-pool/spots.ts";
import { at } from "#shared/lists.ts";
import { clamp } from "#shared/numbers.ts";
import { middleOf } from "#web/stage/geometry.ts";
import { type Art, fillDisc, type Pen, stamp, write } from "#web/stage/pen.ts";
import { STAR } from "#web/stage/suits.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { type Attitude, type Axis, pointing, UPRIGHT } from "../attitude.ts";
import { blend, GOLD } from "./art.ts";

const [YELLOW, ORANGE] = ["#f5b81c", "#f5781a"];
const SOLIDS = [YELLOW, "#2160dc", "#e02d33", "#7a3fc4", ORANGE, "#179447", "#94242e"];
/** As in a real set, the 8 is black and the balls after it are striped. */
const BALL_COLOURS = [
  COLOURS.ivory,
  ...SOLIDS,
  "#1c1c24",
  ...SOLIDS.slice(0, 5),
  "#2a1b4d",
  "#2a1b4d",
];
const FIRST_STRIPE = 9;
const PALE = [YELLOW, ORANGE];
/** The radius in pixels below which a white disc that held the rank would hide the colour. */
const LEAST_ROOMY = 9.5;
const ORIGIN = { x: 0, y: 0 };

export const BALL_SHADOW: Art = {
  key: "ball shadow",
  paint(pen, size) {
    const half = size / 2;
    const shade = pen.createRadialGradient(half, half, 0, half, half, half);
    fillDisc(pen, middleOf(size), half, blend(shade, { 0.45: "#00141aa0", 1: "#00141a00" }));
  },
};

export const bodyArt = (ball: number): Art => ({
  key: `ball ${ball}`,
  paint: (pen, size) => fillDisc(pen, middleOf(size), size / 2, at(BALL_COLOURS, ball)),
});

export const SHINE: Art = {
  key: "ball shine",
  paint(pen, size) {
    pen.scale(size, size);
    const [middle, lamp] = [middleOf(1), { x: 0.27, y: 0.19 }];
    const shade = pen.createRadialGradient(0.42, 0.36, 0, 0.44, 0.4, 0.62);
    fillDisc(
      pen,
      middle,
      0.5,
      blend(shade, { 0.45: "#00081400", 0.8: "#0008144d", 1: "#000814b0" }),
    );
    const bounce = pen.createRadialGradient(0.45, 0.4, 0.5, 0.45, 0.4, 0.62);
    fillDisc(pen, middle, 0.5, blend(bounce, { 0.3: "#5fe0e000", 1: "#5fe0e055" }));
    const glint = pen.createRadialGradient(
      lamp.x,
      lamp.y,
      0,
      lamp.x,
      lamp.y,
      size < 2 * LEAST_ROOMY ? 0.2 : 0.3,
    );
    fillDisc(pen, middle, 0.5, blend(glint, { 0.16: "#fffffff0", 0.36: "#ffffff48", 1: "#fff0" }));
  },
};

/** Fills what is seen of a round patch on a sphere. `spread` is its radius, as a share of the ball's. */
function fillPatch(pen: Pen, [x, y, z]: Axis, spread: number, radius: number, ink: string): void {
  const [aside, height] = [Math.hypot(x, y), Math.sqrt(1 - spread ** 2)];
  const overEdge = aside > height;
  if (!overEdge && z < 0) return;
  const bearing = Math.atan2(y, x);
  const hidden = overEdge ? Math.acos(clamp((height * z) / (spread * aside), -1, 1)) : 0;
  const [from, to] = z < 0 ? [Math.PI - hidden, hidden - Math.PI] : [hidden, 2 * Math.PI - hidden];
  const [centre, wide] = [height * radius, spread * radius];
  pen.beginPath();
  pen.ellipse(x * centre, y * centre, wide * Math.abs(z), wide, bearing, from, to, z < 0);
  const edge = Math.acos(height / aside);
  if (overEdge) pen.arc(0, 0, radius, bearing - edge, bearing + edge);
  pen.fillStyle = ink;
  pen.fill();
}

const opposite = ([x, y, z]: Axis): Axis => [-x, -y, -z];

/** How much of a ball's radius its rank takes. */
const spreadOf = (radius: number): number =>
  radius < LEAST_ROOMY ? 0.72 : Math.max(0.58, 6.6 / radius);

/** The rank or star alone, in a square as wide as the ball. */
export const emblemArt = (ball: number): Art => ({
  key: `ball emblem ${ball}`,
  paint(pen, size) {
    const [rank, radius] = [rankOfBall(ball), size / 2];
    const roomy = radius >= LEAST_ROOMY;
    const colour = roomy || PALE.includes(at(BALL_COLOURS, ball)) ? COLOURS.ink : "#fff";
    const lettering = { size: radius * spreadOf(radius) * 1.6, colour };
    pen.translate(radius, radius);
    if (rank === "T") pen.scale(0.78, 1);
    if (rank) write(pen, rankLabel(rank), ORIGIN, lettering);
    else if (ball !== CUE) stamp(pen, STAR, ORIGIN, radius * 1.45, GOLD);
  },
});

/** Paints a ball's patches round the pen's origin, and leaves the pen lying on the face that is seen. */
export function paintMarkings(pen: Pen, ball: number, radius: number, attitude: Attitude): void {
  const across = pointing(attitude, [1, 0, 0]);
  const down = pointing(attitude, [0, 1, 0]);
  const front = pointing(attitude, [0, 0, 1]);
  const patches = (axis: Axis, spread: number, ink: string): void => {
    for (const pole of [axis, opposite(axis)]) fillPatch(pen, pole, spread, radius, ink);
  };
  const spread = spreadOf(radius);
  if (ball === CUE) for (const axis of [across, down, front]) patches(axis, 0.15, "#d8343c");
  if (rankOfBall(ball) && radius >= LEAST_ROOMY) {
    if (ball >= FIRST_STRIPE) patches(down, 0.64, COLOURS.ivory);
    patches(front, spread, COLOURS.ivory);
  }
  const side = Math.sign(front[2]);
  const lift = side * radius * Math.sqrt(1 - spread ** 2);
  pen.transform(
    side * across[0],
    side * across[1],
    down[0],
    down[1],
    front[0] * lift,
    front[1] * lift,
  );
}

/** The whole ball at rest, as it lies and as it leaves a pocket to become a card. */
export const ballArt = (ball: number): Art => ({
  key: `whole ball ${ball}`,
  paint(pen, size, height) {
    pen.translate(0, (height - size) / 2);
    bodyArt(ball).paint(pen, size, size);
    pen.save();
    pen.translate(size / 2, size / 2);
    paintMarkings(pen, ball, size / 2, UPRIGHT);
    pen.translate(-size / 2, -size / 2);
    emblemArt(ball).paint(pen, size, size);
    pen.restore();
    SHINE.paint(pen, size, size);
  },
});
