/** The faces of playing cards. */
import { type Card, JOKER, type Joker, rankLabel, rankOf, suitOf } from "#shared/cards/cards.ts";
import { FONT } from "#web/ui/tokens.ts";
import { boxOf } from "../geometry.ts";
import { leastText } from "../least.ts";
import { type Art, fillBox, fillDisc, type Pen, stamp, strokeBox } from "../pen.ts";
import { STAR, SUIT_PATHS } from "../suits.ts";
import { FIGURES, type Figure, paintFigure } from "./courts.ts";
import { type CardTheme, cardTheme, cornerOf } from "./theme.ts";

/** Narrower cards give their room to the index, and show one large pip. */
const FULL_FACE = 62;

/** The rows of the outer columns and of the middle one, from -1 at the top to 1 at the bottom. */
const PIPS: Record<string, readonly [outer: number[], middle: number[]]> = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  10: [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
};

interface Face {
  index: string;
  pip: string;
  ink: string;
  gold: string;
  paper: string;
  figure: Figure | null;
}

function describe(card: Card | Joker, { inks, gold, joker, paper: [paper] }: CardTheme): Face {
  if (card === JOKER) return { index: "", pip: STAR, ink: joker, gold, paper, figure: FIGURES.X };
  const rank = rankOf(card);
  return {
    index: rankLabel(rank),
    pip: SUIT_PATHS[suitOf(card)],
    ink: inks[suitOf(card)],
    gold,
    paper,
    figure: rank === "J" || rank === "Q" || rank === "K" ? FIGURES[rank] : null,
  };
}

/** The rank over its suit, in a strip that stays in sight when cards are fanned. */
function paintIndex(pen: Pen, { index, pip, ink }: Face, size: number, margin: number): void {
  const x = margin + size * 0.37;
  if (!index) {
    stamp(pen, pip, { x, y: margin + size * 0.45 }, size * 0.8, ink);
    return;
  }
  pen.font = `600 ${size}px ${FONT}`;
  pen.fillStyle = ink;
  pen.textAlign = "center";
  pen.fillText(index, x, margin + size * 0.82, size * 0.78);
  stamp(pen, pip, { x, y: margin + size * 1.25 }, size * 0.58, ink);
}

/** Two halves that meet at the waist, in a frame that leaves the corners to the index. */
function paintCourt(pen: Pen, figure: Figure, face: Face, width: number, height: number): void {
  const frame = { x: -width * 0.25, y: -height * 0.44, width: width * 0.5, height: height * 0.88 };
  pen.save();
  fillBox(pen, frame, width * 0.05, `${face.gold}38`);
  pen.clip();
  for (const _ of ["upper", "lower"]) {
    paintFigure(pen, figure, { robe: face.ink, gold: face.gold }, { x: 0, y: 0 }, height * 0.42);
    pen.rotate(Math.PI);
  }
  pen.restore();
  strokeBox(pen, frame, width * 0.05, face.gold, Math.max(1, width * 0.014));
  fillDisc(pen, { x: 0, y: 0 }, width * 0.075, face.paper);
  stamp(pen, face.pip, { x: 0, y: 0 }, width * 0.1, face.ink);
}

function paintSmall(pen: Pen, face: Face, width: number, height: number): void {
  paintIndex(pen, face, Math.max(leastText(), width * 0.47), width * 0.06);
  const at = { x: width * 0.65, y: height - width * 0.35 };
  const foot = { x: width * 0.61, y: height - width * 0.04 };
  if (face.figure)
    paintFigure(pen, face.figure, { robe: face.ink, gold: face.gold }, foot, width * 0.72);
  else stamp(pen, face.pip, at, width * 0.52, face.ink);
}

function paintFull(pen: Pen, face: Face, width: number, height: number): void {
  for (const upright of [true, false]) {
    pen.save();
    if (!upright) pen.transform(-1, 0, 0, -1, width, height);
    paintIndex(pen, face, width * 0.27, width * 0.035);
    pen.restore();
  }
  pen.translate(width / 2, height / 2);
  const rows = PIPS[face.index];
  if (face.figure) {
    paintCourt(pen, face.figure, face, width, height);
  } else if (rows) {
    const [outer, middle] = rows;
    const size = width * (outer.length === 0 ? 0.27 : outer.length < 4 ? 0.195 : 0.165);
    const pip = (column: number, row: number): void => {
      const at = { x: column * width * 0.148, y: row * height * 0.315 };
      stamp(pen, face.pip, at, row > 0 ? -size : size, face.ink);
    };
    for (const row of outer) for (const column of [-1, 1]) pip(column, row);
    for (const row of middle) pip(0, row);
  } else {
    stamp(pen, face.pip, { x: 0, y: 0 }, width * 0.5, face.ink);
  }
}

function paintPaper(pen: Pen, theme: CardTheme, width: number, height: number): void {
  const paper = pen.createLinearGradient(0, 0, width * 0.4, height);
  paper.addColorStop(0, theme.paper[0]);
  paper.addColorStop(1, theme.paper[1]);
  fillBox(pen, boxOf(width, height), cornerOf(width), paper);
  strokeBox(pen, boxOf(width, height), cornerOf(width), theme.edge);
}

export function faceArt(card: Card | Joker): Art {
  const theme = cardTheme();
  return {
    key: `face ${card} ${theme.key}`,
    paint(pen, width, height) {
      paintPaper(pen, theme, width, height);
      (width < FULL_FACE ? paintSmall : paintFull)(pen, describe(card, theme), width, height);
    },
  };
}
