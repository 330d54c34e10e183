/** Paints any card: a metal frame for its rarity, a coloured picture, a name band and its rules. */
import type { Rarity } from "#shared/games/last-light/content/effects.ts";
import { range } from "#shared/lists.ts";
import { clamp } from "#shared/numbers.ts";
import { cornerOf } from "#web/stage/cards/theme.ts";
import { boxOf, centreOf, type Rect } from "#web/stage/geometry.ts";
import { leastText } from "#web/stage/least.ts";
import { fillBox, fillDisc, measure, type Pen, stamp, strokeBox, write } from "#web/stage/pen.ts";
import { ICON_BOX, signOf } from "../pictures.ts";
import { blend, downwards, faded, shine } from "./colour.ts";
import { type Line, rowsOf, setLines } from "./lettering.ts";

export interface Face {
  name: string;
  /** An icon's path, and the colour of what it shows. */
  picture: string;
  subject: string;
  /** Behind the subject, from the top down, and the ground that it stands on. */
  backdrop: readonly string[];
  ground: string;
  rarity: Rarity;
  /** The frame's colour, where that is not its rarity's. */
  metal?: string;
  band: string;
  paper: readonly [string, string];
  ink: string;
  lines: Line[];
  /** How many tags it wears, for which its rules make room. */
  tags: number;
}

/** Gems say the same as the metal, for those who cannot tell its colour. */
const RARITIES: Record<Rarity, { metal: string; gems: number }> = {
  starter: { metal: "#a9825a", gems: 0 },
  common: { metal: "#aab2c0", gems: 1 },
  uncommon: { metal: "#3fb4e8", gems: 2 },
  rare: { metal: "#ffc23c", gems: 3 },
  curse: { metal: "#8a4fb8", gems: 0 },
};

const OUTLINE = "#140e1c";
const GEM = "M50 0 90 50 50 100 10 50Z";

/** However long its rules, a card keeps this much for its picture, above its name. */
const leastPicture = (height: number): number => Math.max(32, height * 0.22);

/** Where a card wears one of its tags, counted from its foot. They stand clear of its gems. */
export function tagBox({ x, y, width, height }: Rect, place: number): Rect {
  const tall = Math.max(leastText() + 7, width * 0.17);
  const foot = y + height - Math.max(9, width * 0.09);
  return { x: x + 3, y: foot - (place + 1) * tall, width: width - 6, height: tall };
}

function paintPicture(pen: Pen, face: Face, box: Rect): void {
  const { x, y, width, height } = box;
  const middle = centreOf(box);
  pen.save();
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  fillBox(pen, box, 0, downwards(pen, y, y + height, face.backdrop));
  pen.beginPath();
  for (const ray of range(12)) {
    pen.moveTo(middle.x, middle.y);
    pen.arc(middle.x, middle.y, width + height, (ray * Math.PI) / 6, ((ray + 0.45) * Math.PI) / 6);
  }
  pen.fillStyle = faded("#ffffff", face.rarity === "rare" ? 0.17 : 0.06);
  pen.fill();
  shine(pen, middle.x, middle.y, Math.max(width, height) * 0.7, "#fff3d6", 0.55);
  for (const [rise, lean, opacity] of [
    [0.3, 1, 0.45],
    [0.16, -1, 1],
  ] as const) {
    pen.fillStyle = faded(face.ground, opacity);
    const hill = `M${x} ${y + height * (1 - rise)}q${width / 4} ${-lean * height * 0.14} ${width / 2} 0t${width / 2} 0V${y + height}H${x}Z`;
    pen.fill(new Path2D(hill));
  }

  const scale = Math.min(height * 0.86, width * 0.8) / ICON_BOX;
  const subject = new Path2D(face.picture);
  pen.translate(middle.x - (scale * ICON_BOX) / 2, middle.y - (scale * ICON_BOX) / 2);
  pen.scale(scale, scale);
  pen.lineJoin = "round";
  pen.lineWidth = Math.max(30, 3 / scale);
  pen.strokeStyle = OUTLINE;
  pen.stroke(subject);
  const shades = [
    blend(face.subject, "#ffffff", 0.75),
    face.subject,
    blend(face.subject, face.ground, 0.4),
  ];
  pen.fillStyle = downwards(pen, 0, ICON_BOX, shades);
  pen.fill(subject, "evenodd");
  pen.restore();
}

/** A tab of three dots, which says that the full face has more rules. */
function paintMore(pen: Pen, width: number, height: number, metal: string): void {
  const tab = { x: width - 21, y: height - 8, width: 18, height: 8 };
  const { x, y } = centreOf(tab);
  fillBox(pen, tab, 4, blend(metal, "#ffffff", 0.6));
  for (const step of [-5, 0, 5]) fillDisc(pen, { x: x + step, y }, 1.5, OUTLINE);
}

/** The rules take what they need from the bottom, and the picture has the rest. */
export function paintFace(pen: Pen, face: Face, width: number, height: number): void {
  const { gems, metal: own } = RARITIES[face.rarity];
  const metal = face.metal ?? own;
  const edge = Math.max(2.5, width * 0.036);
  const corner = cornerOf(width);
  const inside = boxOf(width, height, edge);
  const size = Math.max(leastText(), width * (face.lines.length > 2 ? 0.088 : 0.098));
  const leading = size * 1.1;
  const pad = Math.max(1, width * 0.07 - 4);
  const title = { size: clamp(width * 0.108, leastText(), size * 1.2) };
  const names = rowsOf(pen, face.name, inside.width - 1, title);
  const band = title.size * (names.length * 1.05 + 0.35);

  const indent = size * (width < 90 ? 1 : 1.15);
  const room = inside.width - 2 * pad;
  const floor = face.tags ? tagBox(boxOf(width, height), face.tags - 1).y : height - edge - 3;
  const spare = floor - edge - band - 2 * pad - 2;
  const most = Math.max(1, Math.floor((spare - leastPicture(height)) / leading));
  const style = { size, weight: 400, align: "left" } as const;
  const { rows: lines, more } = setLines(pen, face.lines, room, style, most);
  const picture = Math.min(spare - lines.length * leading, height * 0.52, width * 1.05);

  const sheen = [0.55, 0, 0.3].map((share) => blend(metal, "#ffffff", share));
  fillBox(
    pen,
    boxOf(width, height),
    corner,
    downwards(pen, 0, height, [...sheen, blend(metal, OUTLINE, 0.4)]),
  );
  strokeBox(pen, boxOf(width, height), corner, faded(OUTLINE, 0.8), 0.8);
  pen.save();
  pen.beginPath();
  pen.roundRect(edge, edge, inside.width, inside.height, corner - edge * 0.7);
  pen.clip();
  fillBox(pen, inside, 0, downwards(pen, picture, height, face.paper));
  paintPicture(pen, face, { ...inside, height: picture });
  const top = edge + picture;
  const bandInk = downwards(pen, top, top + band, [blend(face.band, "#ffffff", 0.14), face.band]);
  fillBox(pen, { ...inside, y: top - 1, height: band + 2 }, 0, metal);
  fillBox(pen, { ...inside, y: top, height: band }, 0, bandInk);
  pen.restore();
  strokeBox(pen, inside, corner - edge * 0.7, faded(OUTLINE, 0.6), 0.8);

  for (const [row, name] of names.entries()) {
    const y = top + band / 2 + (row - (names.length - 1) / 2) * title.size * 1.05;
    write(pen, name, { x: width / 2, y }, { ...title, colour: "#fffaf0", room: width - 2 });
  }
  const gem = Math.max(7, width * 0.075);
  for (const place of range(gems)) {
    const at = { x: width / 2 + (place - (gems - 1) / 2) * gem, y: height - gem * 0.6 };
    stamp(pen, GEM, at, gem * 1.2, OUTLINE);
    stamp(pen, GEM, at, gem * 0.85, blend(own, "#ffffff", 0.3));
  }

  if (more) paintMore(pen, width, height, metal);

  const widest = Math.min(
    room,
    indent + Math.max(0, ...lines.map(({ text }) => measure(pen, text, style))),
  );
  const left = (width - widest) / 2;
  const first = (top + band + floor - (lines.length - 1) * leading) / 2;
  for (const [row, { sign, text, colour }] of lines.entries()) {
    const y = first + row * leading;
    const at = { x: left + indent * 0.45, y };
    if (sign) stamp(pen, signOf(sign), at, indent * 0.86, colour ?? face.band, ICON_BOX);
    // A row without a sign may take the sign's place.
    const x = left + clamp(widest - measure(pen, text, style), sign ? indent : 0, indent);
    write(pen, text, { x, y }, { ...style, room: width - edge - x, colour: colour ?? face.ink });
  }
}
