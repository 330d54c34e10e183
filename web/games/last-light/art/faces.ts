/** Each sort of card's face, from its data. Tools are on parchment, hazards on slate in their world. */
import type { Effect } from "#shared/games/last-light/content/effects.ts";
import {
  baseOf,
  cardKind,
  hasKeyword,
  isBeacon,
  isUpgraded,
  rarityOf,
  type WorldId,
} from "#shared/games/last-light/content/index.ts";
import { cardRules, hazardRules, keywordsOf } from "#shared/games/last-light/text/faces.ts";
import { terms } from "#shared/games/last-light/text/terms.ts";
import type { HandCard, Hazard } from "#shared/games/last-light/types.ts";
import { at, sum } from "#shared/lists.ts";
import { cornerOf } from "#web/stage/cards/theme.ts";
import { boxOf } from "#web/stage/geometry.ts";
import { type Art, castShadow, fillBox } from "#web/stage/pen.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { pictureOf } from "../pictures.ts";
import { badgeRadius, paintBadge, paintFrost, ringArt, ringBox } from "./badges.ts";
import { blend } from "./colour.ts";
import { type Face, paintFace } from "./frame.ts";
import { SCENERY } from "./scenery.ts";

/** A tool has the colour of what it does first. */
const SUITS: { does: Effect["does"][]; colour: string; subjects: string[] }[] = [
  { does: ["strike", "lob"], colour: "#b23a2e", subjects: ["#b9c6d6", "#e0a868", "#d8d2c0"] },
  { does: ["sweep", "edge", "mark"], colour: "#c2621a", subjects: ["#ffd66b", "#c9d3de"] },
  { does: ["heal", "vigour", "thaw"], colour: "#2c7d4a", subjects: ["#ffb3a0", "#f3e39a"] },
  {
    does: ["ward", "guard", "repel", "delay"],
    colour: "#2b62a8",
    subjects: ["#f0c987", "#cfe0f0"],
  },
];
const UTILITY = { colour: "#1f7a80", subjects: ["#ffd27a", "#e8b48a"] };
const CURSE = { colour: "#4a2a66", subjects: ["#b9e09a"] };

const BEASTS = ["#d9a066", "#c9c2b8", "#e08a52"];
const BARRIERS = ["#b8ab94", "#9dc27e", "#c99a62"];
const OTHERS = ["#9fd0e8", "#d6a8ec", "#f09a8a", "#e8d482"];

const TRIGGER_INKS: Partial<Record<string, string>> = {
  cleared: COLOURS.good,
  letGo: "#d6d0e6",
  stays: COLOURS.bad,
};

/** What a hazard does unasked matters most, then its keywords. The price of letting go is shown when it is picked. */
const MATTERS: Partial<Record<string, number>> = {
  stays: 3,
  fuse: 3,
  hides: 3,
  cleared: 2,
  letGo: -1,
};

/** What a thing is made of, where its id tells. */
const MATERIALS: [RegExp, string][] = [
  [
    /pine|briar|thorn|nettle|vine|weed|sapling|bramble|tussock|adder|leech|root|moss|ivy/i,
    "#8fcf6e",
  ],
  [/^ice|icicle|frost|floe|sleet|chill|snow|wave|tow$|cistern|spring|quench/i, "#bfe8ff"],
  [/cinder|fire|torch|salamander|molten|hot|brazier|flare|match|stoke|slag|ember|lamp/i, "#ffa23c"],
  [/coin|purse|chest|brass|crown|queen|bell|gold|sun|strongbox/i, "#ffd24a"],
  [/wolf|spear|blade|axe|knife|iron|sledge|scythe|pry|stone|rock|boulder|tin/i, "#b9c6d6"],
];

/** Always the same for a kind, so that it is known at a glance. */
function subjectOf(kind: string, colours: string[]): string {
  const letters = sum([...baseOf(kind)].map((letter) => letter.charCodeAt(0)));
  return MATERIALS.find(([ids]) => ids.test(kind))?.[1] ?? at(colours, letters % colours.length);
}

export function cardArt({ kind, frost = 0 }: Omit<HandCard, "id">, tags = 0): Art {
  const picture = pictureOf(kind);
  return {
    key: `tool ${kind} ${frost} ${picture.length} ${tags}`,
    paint(pen, width, height) {
      const { cost, options, rarity } = cardKind(kind);
      const first = options[0]?.[0]?.does;
      const suit = SUITS.find(({ does }) => first && does.includes(first)) ?? UTILITY;
      const { colour, subjects } = rarity === "curse" ? CURSE : suit;
      const face: Face = {
        name: terms.name(kind),
        picture,
        subject: subjectOf(kind, subjects),
        backdrop: [blend(colour, "#140e2c", 0.55), colour, blend(colour, "#ffd98a", 0.6)],
        ground: blend(colour, "#140e1c", 0.62),
        rarity,
        band: blend(colour, "#140e1c", 0.25),
        paper: isUpgraded(kind) ? ["#f4ffe2", "#cfe8b0"] : ["#fff8e6", "#ead9b4"],
        ink: COLOURS.ink,
        lines: cardRules(kind).map(({ icon, ...rule }) => ({ ...rule, sign: icon })),
        tags,
      };
      paintFace(pen, face, width, height);
      const radius = badgeRadius(width);
      const fill = cost ? "#ffb23c" : "#e9e1cc";
      paintBadge(pen, { x: radius + 1.5, y: radius + 1.5 }, radius, fill, { words: String(cost) });
      if (frost) paintFrost(pen, frost, width, height, cornerOf(width));
    },
  };
}

export interface Facing {
  initial: string;
  colour: string;
}

function hazardFace(kind: string, picture: string, world: WorldId, tags: number): Face {
  const { sky, land } = SCENERY[world];
  const keywords = keywordsOf(kind).join(", ");
  const subjects = hasKeyword(kind, "beast")
    ? BEASTS
    : hasKeyword(kind, "barrier")
      ? BARRIERS
      : OTHERS;
  const rules = hazardRules(kind).map(({ icon, ...rule }) => ({
    ...rule,
    sign: icon,
    colour: TRIGGER_INKS[icon ?? ""] ?? "#ffd98a",
    matters: MATTERS[icon ?? ""],
  }));
  const rarity = rarityOf(kind);
  const face: Face = {
    name: terms.name(kind),
    picture,
    subject: subjectOf(kind, subjects),
    backdrop: sky,
    ground: land[1],
    rarity,
    ...(rarity === "common" && { metal: "#6e6478" }),
    band: "#5c1622",
    paper: ["#2b2236", "#171220"],
    ink: COLOURS.ivory,
    lines: [
      ...rules,
      ...(keywords ? [{ sign: null, text: keywords, colour: "#b9d4f0", matters: 1 }] : []),
    ],
    tags,
  };
  if (!isBeacon(kind)) return face;
  return {
    ...face,
    subject: "#fff0b8",
    backdrop: ["#b8481c", "#ffb23c", "#fff3cf"],
    rarity: "rare",
    metal: "#ffe08a",
    band: "#8a4a08",
    paper: ["#43280e", "#1f1208"],
  };
}

export function hazardArt(
  { kind, progress = 0, fuse, marked, prize }: Omit<Hazard, "id">,
  need: number,
  facing: Facing | null,
  world: WorldId,
  tags = 0,
): Art {
  const picture = pictureOf(kind);
  const badges = [
    facing && { fill: facing.colour, words: facing.initial },
    fuse !== undefined && { fill: fuse <= 1 ? "#ff7a66" : "#ffd98a", words: String(fuse) },
    marked && { fill: "#ff9a8a", sign: "mark" },
    prize !== undefined && { fill: "#8fe6ff", sign: "prize" },
  ].filter((badge) => typeof badge === "object" && badge !== null);
  return {
    key: `hazard ${kind} ${progress}/${need} ${JSON.stringify(badges)} ${world} ${picture.length} ${tags}`,
    bleed: isBeacon(kind) ? 28 : 0,
    paint(pen, width, height) {
      if (isBeacon(kind)) {
        pen.save();
        castShadow(pen, "#ffc45e", 24);
        for (const _ of [1, 2]) fillBox(pen, boxOf(width, height), cornerOf(width), "#ffc45e");
        pen.restore();
      }
      paintFace(pen, hazardFace(kind, picture, world, tags), width, height);
      const radius = badgeRadius(width) * 0.9;
      for (const [place, badge] of badges.entries()) {
        const [across, down] = [Math.floor(place / 2), place % 2];
        const centre = { x: radius * (1.15 + 2.1 * across), y: radius * (1.15 + 2.1 * down) };
        paintBadge(pen, centre, radius, badge.fill, badge);
      }
      const ring = ringBox(boxOf(width, height));
      pen.translate(ring.x, ring.y);
      ringArt(progress, need).paint(pen, ring.width, ring.height);
    },
  };
}
