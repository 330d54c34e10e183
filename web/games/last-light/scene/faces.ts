/** A card's face, made from its data. Tools are pale with round corners; hazards dark and notched. */

import { BEACON, cardKind, type WorldId } from "#shared/games/last-light/content/index.ts";
import {
  cardRules,
  hazardRules,
  keywordsOf,
  type Rule,
} from "#shared/games/last-light/text/faces.ts";
import type { HandCard, Hazard } from "#shared/games/last-light/types.ts";
import { cornerOf } from "#web/stage/cards/theme.ts";
import { boxOf } from "#web/stage/geometry.ts";
import {
  type Art,
  fillBox,
  measure,
  type Pen,
  stamp,
  strokeBox,
  wrap,
  write,
} from "#web/stage/pen.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { pictures } from "../pictures.ts";
import signs from "../signs.icons.json";
import { TINTS } from "../tints.ts";
import type { Light } from "../types.ts";
import { paintBadge, ringArt, ringBox } from "./badges.ts";

type Terms = Light["text"]["terms"];

const ICON_BOX = 512;
const TRIGGER_INKS: Partial<Record<string, string>> = {
  cleared: COLOURS.good,
  letGo: "#cfc9de",
  stays: COLOURS.bad,
};

interface Face {
  kind: string;
  name: string;
  keywords: string;
  rules: Rule[];
  ink: string;
  tint: string;
}

/** The rules take what they need from the bottom, and the picture has the rest. */
function paintFace(
  pen: Pen,
  { kind, name, keywords, rules, ink, tint }: Face,
  width: number,
  height: number,
): void {
  const size = Math.max(12, width * 0.088);
  const pad = width * 0.05;
  const style = { size, weight: 480 };
  const lines = rules.flatMap(({ icon, text }) =>
    wrap(pen, text, width - 2 * pad - size * 1.15, style).map((line, index) => ({
      icon,
      line,
      first: index === 0,
    })),
  );
  const leading = size * 1.12;
  let y = height - pad - (Math.max(2, lines.length) - 0.5) * leading;
  const title = y - leading * (keywords ? 2.35 : 1.3);
  const room = Math.max(0, title - size * 0.7 - pad);
  const middle = { x: width / 2, y: pad + room / 2 };
  const glow = pen.createRadialGradient(
    middle.x,
    middle.y,
    0,
    middle.x,
    middle.y,
    Math.min(room * 0.7, width / 2),
  );
  glow.addColorStop(0, `${tint}55`);
  glow.addColorStop(1, `${tint}00`);
  fillBox(pen, boxOf(width, height), 0, glow);
  stamp(pen, pictures[kind] ?? "", middle, Math.min(room * 0.94, width * 0.66), tint, ICON_BOX);

  const heading = { weight: 700, size: size * 1.2 };
  heading.size *= Math.min(1, (width - 2 * pad) / measure(pen, name, heading));
  write(pen, name, { x: width / 2, y: title }, { ...heading, colour: ink });
  write(
    pen,
    keywords,
    { x: width / 2, y: title + leading * 1.18 },
    { size, colour: tint, weight: 600, room: width - pad },
  );
  for (const { icon, line, first } of lines) {
    const colour = TRIGGER_INKS[icon ?? ""];
    if (icon && first)
      stamp(pen, signs[icon], { x: pad + size / 2, y }, size, colour ?? tint, ICON_BOX);
    write(
      pen,
      line,
      { x: pad + size * 1.15, y },
      { ...style, colour: colour ?? ink, align: "left" },
    );
    y += leading;
  }
}

function paintFrost(pen: Pen, frost: number, width: number, height: number): void {
  const ice = pen.createLinearGradient(0, 0, width, height);
  for (const [stop, colour] of ["#8fd4ffd0", "#dff4ff70", "#6cbcf080"].entries())
    ice.addColorStop(stop / 2, colour);
  fillBox(pen, boxOf(width, height), cornerOf(width), ice);
  strokeBox(pen, boxOf(width, height), cornerOf(width), "#eaf8ff", 4);
  stamp(pen, signs.freeze, { x: width / 2, y: height * 0.27 }, width * 0.6, "#ffffffd0", ICON_BOX);
  paintBadge(
    pen,
    { x: width * 0.84, y: width * 0.16 },
    width * 0.125,
    "#1d5f8f",
    String(frost),
    COLOURS.ivory,
  );
}

export const cardArt = (
  { kind, frost = 0 }: Omit<HandCard, "id">,
  world: WorldId,
  terms: Terms,
): Art => ({
  key: `tool ${kind} ${frost} ${world}`,
  paint(pen, width, height) {
    const tint = kind === "debt" ? "#8c2b33" : TINTS[world].deep;
    fillBox(pen, boxOf(width, height), cornerOf(width), "#f7f0df");
    strokeBox(pen, boxOf(width, height), cornerOf(width), tint, 2);
    paintFace(
      pen,
      {
        kind,
        name: terms.name(kind),
        keywords: "",
        rules: cardRules(kind, terms),
        ink: COLOURS.ink,
        tint,
      },
      width,
      height,
    );
    const { cost } = cardKind(kind);
    paintBadge(
      pen,
      { x: width * 0.15, y: width * 0.15 },
      width * 0.11,
      cost ? COLOURS.amber : "#ddd4bf",
      String(cost),
      COLOURS.ink,
    );
    if (frost) paintFrost(pen, frost, width, height);
  },
});

export interface Facing {
  initial: string;
  colour: string;
}

export const hazardArt = (
  { kind, progress = 0 }: Hazard,
  need: number,
  facing: Facing | null,
  world: WorldId,
  terms: Terms,
): Art => ({
  key: `hazard ${kind} ${progress}/${need} ${facing?.initial} ${facing?.colour} ${world}`,
  paint(pen, width, height) {
    const tint = kind === BEACON ? "#ffd36b" : TINTS[world].pale;
    const cut = width * 0.09;
    const frame = new Path2D(
      `M${cut} 1H${width - cut}L${width - 1} ${cut}V${height - cut / 2}L${width - cut / 2} ${height - 1}H${cut / 2}L1 ${height - cut / 2}V${cut}Z`,
    );
    pen.fillStyle = "#1b1424";
    pen.fill(frame);
    pen.strokeStyle = kind === BEACON ? tint : "#b8434d";
    pen.lineWidth = 2;
    pen.stroke(frame);
    const keywords = keywordsOf(kind, terms).join(" · ");
    paintFace(
      pen,
      {
        kind,
        name: terms.name(kind),
        keywords,
        rules: hazardRules(kind, terms),
        ink: COLOURS.ivory,
        tint,
      },
      width,
      height,
    );
    if (facing)
      paintBadge(
        pen,
        { x: width * 0.16, y: width * 0.17 },
        width * 0.105,
        facing.colour,
        facing.initial,
        COLOURS.ink,
      );
    const ring = ringBox(boxOf(width, height));
    pen.translate(ring.x, ring.y);
    ringArt(progress, need).paint(pen, ring.width, ring.height);
  },
});
