/** What is written or outlined on the cloth, for a picture in a layout. */
import { at } from "#shared/lists.ts";
import { SLOT } from "#web/stage/cards/trim.ts";
import type { Rect } from "#web/stage/geometry.ts";
import { labelArt, pillArt } from "#web/stage/label.ts";
import type { Art } from "#web/stage/pen.ts";
import { within } from "#web/stage/strips.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { directionArt, MEDALLION } from "./inlays.ts";
import { meldBoxes, middleWidth, pileBoxes, pilesOf, seatBoxesOf } from "./lay.ts";
import type { Layout } from "./layout.ts";
import type { Picture, Tag } from "./picture.ts";

interface Mark {
  name: string;
  art: Art;
  box: Rect;
  /** Whether it lies over the cards. */
  raised?: boolean;
}

const TONES = { good: COLOURS.good, bad: COLOURS.bad, alert: COLOURS.amber };

const tagArt = ({ text, tone }: Tag, align: "centre" | "right"): Art =>
  tone
    ? pillArt(text, TONES[tone], COLOURS.ink, align)
    : pillArt(text, `${COLOURS.inkDeep}99`, COLOURS.ivory, align);

function medallionMarks({ trick, melds, panel }: Picture, layout: Layout): Mark[] {
  if (!trick || melds || panel) return [];
  const { middle } = layout;
  const side = Math.min(middle.width * 0.94, middle.height * 0.9, middleWidth(layout) * 2.9);
  return [{ name: "medallion", art: MEDALLION, box: within(middle, side, side) }];
}

function directionMarks(picture: Picture, layout: Layout): Mark[] {
  const [pile] = pileBoxes(picture, layout);
  if (!picture.direction || !pile) return [];
  const box = within(layout.middle, pile.card.width * 4.2, pile.card.height * 2.4);
  // In less room they would cross the piles' labels.
  if (box.height < pile.card.height * 1.75) return [];
  return [{ name: "direction", art: directionArt(picture.direction), box }];
}

export function layMarks(picture: Picture, layout: Layout): Mark[] {
  const size = 13 * layout.scale;
  const melds = meldBoxes(picture, layout);
  return [
    ...picture.seats.flatMap(({ tag }, seat) => {
      const { tag: box, plate } = seatBoxesOf(seat, picture, layout);
      if (!tag || !box) return [];
      return [
        {
          name: `tag ${seat}`,
          art: tagArt(tag, box.x < plate.x && box.y < plate.y + plate.height ? "right" : "centre"),
          box,
        },
      ];
    }),
    ...pilesOf(picture).flatMap(({ name, label, badge }, index) => {
      const boxes = at(pileBoxes(picture, layout), index);
      return [
        { name: `slot ${name}`, art: SLOT, box: boxes.card },
        { name: `label ${name}`, art: labelArt(label, { size }), box: boxes.label },
        ...(badge ? [{ name: `badge ${name}`, art: badge, box: boxes.badge, raised: true }] : []),
      ];
    }),
    ...directionMarks(picture, layout),
    ...medallionMarks(picture, layout),
    ...melds.lines.map(({ label, words }, index) => ({
      name: `melds ${index}`,
      art: labelArt(label, { size: size * 1.25, colour: COLOURS.ivory }),
      box: words,
    })),
    ...(picture.trophy ? [{ name: "trophy", art: picture.trophy, box: melds.trophy }] : []),
  ];
}
