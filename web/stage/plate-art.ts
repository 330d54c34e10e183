/** The picture on a seat's plate. It takes one line or two, as its box allows. */

import { directionOf, initialOf } from "#shared/text/appearance.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { boxOf, centreOf, middleOf, type Point, type Rect, type Size } from "./geometry.ts";
import {
  type Art,
  castShadow,
  fillBox,
  fillDisc,
  measure,
  type Pen,
  stamp,
  strokeBox,
  write,
} from "./pen.ts";

/** What a game says about a seat. */
export interface PlateFacts {
  active: boolean;
  score?: string;
  /** A second, quieter line, left out where there is no room. */
  detail?: string;
  /** What stands for `detail` where that is too long. */
  brief?: string;
  /** Small square marks, such as a dealer's chip. */
  chips?: Art[];
  /** Below 1 where there are several. */
  chipScale?: number;
}

export interface PlatePlayer {
  name: string;
  colour: string;
  portrait: HTMLImageElement | null;
  bot: boolean;
  status: "here" | "away" | "stand-in";
}

const ROBOT =
  "M46 8h8v16h22q10 0 10 10v42q0 10-10 10H24q-10 0-10-10V34q0-10 10-10h22ZM2 44h8v22H2ZM90 44h8v22h-8ZM29 42v15h13V42ZM58 42v15h13V42ZM35 67v7h30v-7Z";
const MOON = "M42 8a43 43 0 1 0 50 50A36 36 0 0 1 42 8Z";

/** A plate this narrow shrinks its avatar into a corner, and gives both lines to words. */
const isCompact = ({ width, height }: Size): boolean => height >= 32 && width < height * 3.9;

export const plateCorner = (plate: Size): number => (isCompact(plate) ? 8 : plate.height / 2);

/** The square that holds a plate's avatar, and the clock's ring round it. */
export function avatarBox(plate: Rect): Rect {
  const side = isCompact(plate) ? plate.height * 0.6 : plate.height;
  return { ...plate, width: side, height: side };
}

const statusArt = (status: PlatePlayer["status"]): Art => ({
  key: status,
  paint(pen, size) {
    const middle = middleOf(size);
    fillDisc(pen, middle, size / 2, COLOURS.ivoryDim);
    stamp(pen, status === "away" ? MOON : ROBOT, middle, size * 0.68, COLOURS.ink);
  },
});

function paintAvatar(pen: Pen, shown: PlatePlayer, at: Point, radius: number): void {
  pen.save();
  if (shown.status !== "here") pen.globalAlpha = 0.5;
  fillDisc(pen, at, radius, shown.colour);
  pen.clip();
  if (shown.portrait) {
    pen.drawImage(shown.portrait, at.x - radius, at.y - radius, 2 * radius, 2 * radius);
  } else if (shown.bot) {
    stamp(pen, ROBOT, at, radius * 1.25, COLOURS.ink);
  } else {
    write(pen, initialOf(shown.name), at, {
      size: radius * 1.1,
      colour: COLOURS.ink,
    });
  }
  pen.restore();
}

function paintWords(
  pen: Pen,
  name: string,
  facts: PlateFacts,
  width: number,
  height: number,
): void {
  const { active, score = "", detail = "", chips = [], chipScale = 1 } = facts;
  const colour = active ? COLOURS.ink : COLOURS.ivory;
  const quiet = active ? "#3a2a22" : COLOURS.ivoryDim;
  const twoLines = height >= 32 && (detail !== "" || score !== "" || chips.length > 0);
  // On a narrow plate the name has the first line to itself.
  const narrow = twoLines && width < height * 5;
  const compact = isCompact({ width, height });
  const upper = twoLines || compact ? height * 0.3 : height / 2;
  const lower = twoLines ? height * (compact ? 0.76 : 0.72) : height / 2;
  const y = narrow ? lower : height / 2;
  const left = compact ? height * 0.6 + 1 : height * 1.1;
  const edge = width - (compact ? 5 : height * (narrow ? 0.28 : 0.36));

  const figures = { size: height * (narrow ? 0.42 : 0.54) };
  write(pen, score, { x: edge, y }, { ...figures, colour, align: "right" });
  const beforeScore = score ? edge - measure(pen, score, figures) - 5 : edge;
  const chipSize = Math.max(16, height * (narrow ? 0.42 : 0.54)) * chipScale;
  const small = { size: Math.min(16, height * 0.3), weight: 400 } as const;
  // A compact plate has its chips beside the name only where its second line is full.
  const spare = beforeScore - 5 - measure(pen, detail, small);
  const chipsAbove = compact && spare < chips.length * (chipSize + 3);
  let right = chipsAbove ? edge + 3 : beforeScore;
  for (const chip of chips) {
    pen.save();
    pen.translate(
      right - chipSize,
      (chipsAbove ? upper : Math.min(y, height - chipSize / 2 - 2)) - chipSize / 2,
    );
    chip.paint(pen, chipSize, chipSize);
    pen.restore();
    right -= chipSize + 3;
  }

  const room = (chipsAbove || !narrow ? right : compact ? edge + 3 : edge) - left;
  const size = Math.min(20, height * 0.36);
  const direction = directionOf(name);
  write(pen, name, { x: left, y: upper }, { size, colour, align: "left", room, direction });
  const [start, end] = compact ? [5, beforeScore] : [left, right];
  const fitting = [detail, facts.brief ?? ""].find(
    (line) => measure(pen, line, small) <= end - start,
  );
  if (twoLines && fitting) {
    write(pen, fitting, { x: start, y: lower }, { ...small, colour: quiet, align: "left" });
  }
}

export function plateArt(shown: PlatePlayer, facts: PlateFacts): Art {
  const { name, colour, portrait, bot, status } = shown;
  const chips = [...(facts.chips ?? []), ...(status === "here" ? [] : [statusArt(status)])];
  const described = { name, colour, bot, ...facts, chips: chips.map(({ key }) => key) };
  return {
    key: `plate ${JSON.stringify({ ...described, portrait: portrait?.src })}`,
    bleed: 14,
    paint(pen, width, height) {
      const box = boxOf(width, height);
      const avatar = avatarBox(box);
      const [middle, radius] = [centreOf(avatar), avatar.height / 2];
      const corner = plateCorner(box);
      pen.save();
      if (facts.active) castShadow(pen, `${COLOURS.amber}b0`, 11);
      fillBox(pen, box, corner, facts.active ? COLOURS.amber : `${COLOURS.inkDeep}c4`);
      pen.restore();
      strokeBox(pen, box, corner, facts.active ? "#ffe2bd" : "#ffffff1f");
      if (facts.active) fillDisc(pen, middle, radius - 1.5, COLOURS.ink);
      paintAvatar(pen, shown, middle, radius - (isCompact(box) ? 2.5 : 3.5));
      paintWords(pen, name, { ...facts, chips }, width, height);
    },
  };
}

/** Three dots over an avatar, one of them raised. */
export const consideringArt = (beat: number): Art => ({
  key: `considering ${beat}`,
  paint(pen, size) {
    const box = { x: size * 0.08, y: size * 0.6, width: size * 0.84, height: size * 0.4 };
    fillBox(pen, box, size * 0.2, COLOURS.ivory);
    strokeBox(pen, box, size * 0.2, COLOURS.ink);
    for (const dot of [0, 1, 2]) {
      const at = { x: size * (0.3 + dot * 0.2), y: size * (dot === beat ? 0.76 : 0.81) };
      fillDisc(pen, at, size * 0.065, dot === beat ? COLOURS.ink : "#7c7a90");
    }
  },
});

/** A ring round an avatar, with `left` of `steps` still to run. */
export const clockArt = (left: number, steps: number): Art => ({
  key: `clock ${left}/${steps}`,
  bleed: 3,
  paint(pen, size) {
    const ring = (share: number, colour: string, line: number): void => {
      pen.beginPath();
      pen.arc(size / 2, size / 2, size / 2 - 1, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
      pen.strokeStyle = colour;
      pen.lineWidth = line;
      pen.stroke();
    };
    ring(1, COLOURS.ink, 5.5);
    ring(left / steps, left / steps < 0.25 ? COLOURS.bad : COLOURS.good, 3.5);
  },
});
