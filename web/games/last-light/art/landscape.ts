/** Paints a world from its scenery, back to front: sky, three ranges, the Beacon, and the road to it. */
import type { WorldId } from "#shared/games/last-light/content/index.ts";
import { range } from "#shared/lists.ts";
import { fraction, seeded } from "#shared/random/random.ts";
import { mix } from "#web/stage/geometry.ts";
import { type Art, fillDisc, type Pen } from "#web/stage/pen.ts";
import { blend, downwards, faded, shine } from "./colour.ts";
import { MOTIFS, type Motif } from "./motifs.ts";
import { SCENERY, type Scenery } from "./scenery.ts";

export interface Outlook {
  night?: boolean;
  /** Where the sky begins to be in sight, and where it meets the land, as shares of the height. */
  top?: number;
  horizon?: number;
  /** From 0 to 1: how far the travellers have come, and so how large the Beacon stands. */
  nearness?: number;
  /** At the end of a run, the Beacon either blazes or has gone out. */
  beacon?: "blazing" | "out" | undefined;
}

const NIGHT = "#070816";
const FLAME = "#ffd98a";
/** Across the picture. */
const BEACON_AT = 0.76;
const SUN_AT = 0.42;

/** One painting under way. */
interface Canvas extends Scenery {
  pen: Pen;
  width: number;
  height: number;
  horizon: number;
  /** The height of the open sky, which everything is measured by. */
  unit: number;
  night: boolean;
  chance(): number;
}

const zigzag = (x: number): number => Math.abs((((x % 2) + 2) % 2) - 1);

/** A ridge's height from 0 to 1, along its length. */
const RIDGES: Record<Scenery["ridge"], (x: number) => number> = {
  hills: (x) => 0.4 + 0.26 * Math.sin(x * 1.7) + 0.12 * Math.sin(x * 3.9 + 1),
  peaks: (x) => 0.68 * zigzag(x * 1.1) + 0.3 * zigzag(x * 2.9 + 0.4) + 0.06 * zigzag(x * 11),
  steps: (x) => Math.round(7 * zigzag(x * 0.55)) / 7 + 0.03 * zigzag(x * 9),
  flats: (x) => 0.14 + 0.07 * Math.sin(x * 1.3) + 0.03 * Math.sin(x * 4.3),
};

function atNight({ sky: [high, middle, low], land: [far, near], ...rest }: Scenery): Scenery {
  const moonlit = (colour: string, share: number): string =>
    blend(blend(colour, "#3a4c94", 0.4), NIGHT, share);
  return {
    ...rest,
    sky: [moonlit(high, 0.85), moonlit(middle, 0.76), moonlit(low, 0.6)],
    land: [moonlit(far, 0.72), blend(near, NIGHT, 0.8)],
    ...(rest.water && { water: moonlit(rest.water, 0.55) }),
  };
}

function stand(
  canvas: Canvas,
  motif: Motif,
  x: number,
  y: number,
  size: number,
  ink: string,
): void {
  const { pen, glow } = canvas;
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 100, size / 100);
  pen.fillStyle = ink;
  pen.fill(new Path2D(motif.body));
  pen.fillStyle = faded(glow, canvas.night ? 0.85 : 0.7);
  if (motif.lit) pen.fill(new Path2D(motif.lit), "evenodd");
  pen.restore();
}

function paintHeavens({ pen, width, horizon, unit, night, sky, chance }: Canvas): void {
  for (const _ of range(Math.round((width * horizon) / (night ? 900 : 5000)))) {
    const [x, depth] = [chance() * width, chance()];
    const ink = faded("#ffffff", (1 - depth) * (night ? 0.95 : 0.6));
    fillDisc(pen, { x, y: depth * horizon }, 0.4 + chance() * 0.8, ink);
  }
  const orb = { x: width * SUN_AT, y: horizon - unit * (night ? 0.78 : 0.42) };
  const colour = night ? "#dfe6ff" : blend(sky[2], "#fffbe8", 0.65);
  shine(pen, orb.x, orb.y, unit * (night ? 0.7 : 1.9), colour, night ? 0.35 : 0.7);
  fillDisc(pen, orb, unit * (night ? 0.08 : 0.17), colour);
  for (const _ of range(Math.ceil((3 * width) / unit))) {
    const [x, rise, length] = [chance() * width, 0.4 + chance() * 0.8, 0.25 + chance() * 0.5];
    pen.fillStyle = faded(blend(sky[2], sky[1], rise - 0.3), night ? 0.16 : 0.3);
    pen.beginPath();
    pen.ellipse(x, horizon - unit * rise, unit * length, unit * 0.018, 0, 0, 2 * Math.PI);
    pen.fill();
  }
}

function paintRoof({ pen, width, horizon, unit, land, chance }: Canvas): void {
  for (const [reach, shade] of [
    [0.62, 0.45],
    [0.42, 0.9],
  ] as const) {
    const base = horizon - unit * (1.55 - reach);
    pen.beginPath();
    pen.moveTo(0, 0);
    for (let x = 0, tip = false; x < width + unit; x += unit * (0.04 + chance() * 0.1), tip = !tip)
      pen.lineTo(x, base + (tip ? unit * reach * chance() ** 2 : 0));
    pen.lineTo(width, 0);
    pen.fillStyle = blend(...land, shade);
    pen.fill();
  }
}

/** Fills the land below a line, and lets mist settle at its foot. */
function paintLand(canvas: Canvas, line: (x: number) => number, foot: number, ink: string): void {
  const { pen, width, height, unit, sky, mist = 0.3 } = canvas;
  pen.beginPath();
  pen.moveTo(0, height);
  for (let x = 0; x < width + 3; x += 3) pen.lineTo(x, line(x));
  pen.lineTo(width + 3, height);
  pen.fillStyle = downwards(pen, foot - unit * 0.2, foot + unit * 0.15, [
    ink,
    blend(ink, sky[2], mist * 0.45),
  ]);
  pen.fill();
}

/** Stands a motif along a line in loose clumps, leaving the Beacon's hill bare. */
function scatter(
  canvas: Canvas,
  motif: Motif,
  line: (x: number) => number,
  size: number,
  ink: string,
): void {
  const { width, unit, chance } = canvas;
  for (let x = chance() * size; x < width; x += size * (0.3 + chance() ** 3 * 3.2))
    if (Math.abs(x - width * BEACON_AT) > unit * 0.3)
      stand(canvas, motif, x, line(x) + size * 0.04, size * (0.6 + chance() * 0.55), ink);
}

function paintWater(
  { pen, width, height, horizon, unit, sky, land, chance }: Canvas,
  water: string,
) {
  const depths = [blend(water, sky[2], 0.6), water, blend(water, land[1], 0.7)];
  pen.fillStyle = downwards(pen, horizon - unit * 0.1, horizon + unit * 0.9, depths);
  pen.fillRect(0, horizon - unit * 0.1, width, height);
  pen.fillStyle = faded(blend(sky[2], "#ffffff", 0.4), 0.4);
  for (const glint of range(90)) {
    const depth = chance() ** 2;
    const x =
      glint % 2 ? chance() * width : width * SUN_AT + (chance() - 0.5) * unit * (0.3 + depth);
    const length = unit * (0.05 + depth * 0.25);
    pen.fillRect(x - length / 2, horizon + unit * (depth * 0.8 - 0.09), length, 1 + depth);
  }
}

function paintBeacon(canvas: Canvas, ground: number, size: number, ink: string, power: number) {
  const { pen, width } = canvas;
  const [x, lamp] = [width * BEACON_AT, ground - size * 0.82];
  if (power === 0) return stand({ ...canvas, glow: NIGHT }, MOTIFS.beacon, x, ground, size, ink);
  for (const side of [-1, 1]) {
    const reach = side * size * (1.5 + 4 * power);
    const beam = pen.createLinearGradient(x, 0, x + reach, 0);
    beam.addColorStop(0, faded(FLAME, 0.6 * power));
    beam.addColorStop(1, faded(FLAME, 0));
    pen.fillStyle = beam;
    const spread = Math.abs(reach) * 0.1;
    pen.fill(new Path2D(`M${x} ${lamp}l${reach} ${-1.3 * spread}v${2 * spread}Z`));
  }
  shine(pen, x, lamp, size * (0.7 + 1.6 * power), FLAME, 0.5 + 0.5 * power);
  stand({ ...canvas, glow: "#fff6d8" }, MOTIFS.beacon, x, ground, size, ink);
  shine(pen, x, lamp, size * 0.3, "#ffffff", 0.9);
}

function paintForeground(canvas: Canvas, line: (x: number) => number): void {
  const { pen, width, height, horizon, unit, land, sky, glow, chance } = canvas;
  const ink = blend(land[1], NIGHT, 0.55);
  pen.fillStyle = downwards(pen, horizon + unit * 0.2, height + unit * 0.3, [
    faded(ink, 0),
    faded(ink, 0.6),
  ]);
  pen.fillRect(0, horizon, width, height);
  const [x, y] = [width * 0.62, line(width * 0.62) + 1];
  const drop = height - y;
  pen.fillStyle = downwards(pen, y, y + Math.max(1, drop), [
    faded(sky[2], 0.3),
    faded(sky[1], 0.1),
  ]);
  pen.fill(
    new Path2D(
      `M${x} ${y}C${width * 0.3} ${y + drop * 0.2} ${width * 0.72} ${y + drop * 0.4} ${width * 0.28} ${height}H${width * 0.7}C${width * 0.92} ${y + drop * 0.36} ${width * 0.38} ${y + drop * 0.2} ${x + unit * 0.08} ${y}Z`,
    ),
  );
  const tall = Math.min(drop + unit * 0.35, width * 0.5);
  for (const [across, size] of [
    [0.09, 0.6],
    [0.005, 1],
    [0.92, 0.5],
    [0.995, 0.9],
  ] as const)
    stand(canvas, MOTIFS[canvas.near], width * across, height, tall * size, ink);
  for (const _ of range(Math.round(width / 22))) {
    const [moteX, moteY] = [chance() * width, mix(horizon - unit * 0.6, height, chance())];
    shine(pen, moteX, moteY, 2 + chance() * 5, glow, 0.4 + chance() * 0.5);
  }
}

export function landscapeArt(world: WorldId, outlook: Outlook = {}): Art {
  const { night = false, top = 0, horizon: level = 0.72, nearness = 0.5, beacon } = outlook;
  const power = beacon ? { blazing: 1, out: 0 }[beacon] : night ? 0.55 : 0.3;
  return {
    key: `landscape ${world} ${JSON.stringify(outlook)}`,
    paint(pen, width, height) {
      const random = seeded(world.length * world.charCodeAt(0));
      const scenery = night ? atNight(SCENERY[world]) : SCENERY[world];
      const horizon = height * level;
      const unit = Math.max(30, Math.min(horizon - height * top, width * 0.6));
      const chance = (): number => fraction(random);
      const canvas = { ...scenery, pen, width, height, horizon, unit, night, chance };
      const { land, water } = scenery;
      const ridge = (shape: Scenery["ridge"], foot: number, rise: number, pitch: number) => {
        const start = chance() * 20;
        return (x: number) =>
          horizon + unit * (foot - rise * RIDGES[shape](start + (pitch * x) / unit));
      };
      const farthest = ridge(scenery.ridge, -0.1, 0.46, 1);
      const far = ridge(scenery.ridge, -0.06, 0.24, 1.4);
      const shore = ridge(water ? "flats" : "hills", 0.08, 0.2, 1.2);
      const near = ridge("hills", water ? 0.62 : 0.3, 0.22, 0.8);
      const knoll = (x: number, at: number, rise: number): number =>
        unit * rise * Math.exp(-(((x - width * at) / (unit * 0.36)) ** 2));
      const middle = (x: number): number =>
        shore(x) - knoll(x, BEACON_AT, 0.24) - knoll(x, 0.2, water ? 0 : 0.16);

      pen.fillStyle = downwards(pen, horizon - unit * 1.45, horizon - unit * 0.2, scenery.sky);
      pen.fillRect(0, 0, width, height);
      // The sky has chances of its own, so that the land is the same by day and by night.
      const stars = seeded(1);
      if (scenery.roofed) paintRoof(canvas);
      else paintHeavens({ ...canvas, chance: () => fraction(stars) });
      paintLand(canvas, farthest, horizon - unit * 0.15, land[0]);
      scatter(canvas, MOTIFS[scenery.far], far, unit * 0.2, blend(...land, 0.3));
      paintLand(canvas, far, horizon, blend(...land, 0.3));
      if (water) paintWater(canvas, water);

      const ink = blend(...land, 0.68);
      paintBeacon(canvas, middle(width * BEACON_AT), unit * mix(0.42, 0.7, nearness), ink, power);
      scatter(canvas, MOTIFS[scenery.middle], middle, unit * 0.24, ink);
      stand(canvas, MOTIFS[scenery.landmark], width * 0.2, middle(width * 0.2), unit * 0.46, ink);
      pen.save();
      // Over water the middle land is only a spit.
      if (water) pen.clip(new Path2D(`M0 0H${width}V${horizon + unit * 0.11}H0Z`));
      paintLand(canvas, middle, horizon + unit * 0.3, ink);
      pen.restore();
      paintLand(canvas, near, horizon + unit * (water ? 1.3 : 0.9), blend(...land, 0.82));
      // A tall picture has more folds of land, each nearer and darker than the last.
      for (let fold = water ? 1.35 : 0.95; horizon + unit * fold < height; fold *= 1.9) {
        const line = ridge("hills", fold, fold * 0.3, 0.8 / fold);
        const shade = blend(blend(...land, 0.94), NIGHT, Math.min(0.5, fold * 0.1));
        scatter({ ...canvas, glow: shade }, MOTIFS[scenery.middle], line, unit * fold * 0.4, shade);
        paintLand({ ...canvas, mist: 0.18 }, line, horizon + unit * fold * 1.6, shade);
      }
      paintForeground(canvas, near);

      const x = width * mix(0.33, 0.6, nearness);
      shine(pen, x + unit * 0.09, middle(x) - unit * 0.14, unit * 0.3, FLAME, 0.8);
      stand({ ...canvas, glow: "#fff6d8" }, MOTIFS.traveller, x, middle(x), unit * 0.2, land[1]);
    },
  };
}
