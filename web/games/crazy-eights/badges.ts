/** The signs on the piles: the suit that an eight named, and the cards that are owed. */
import type { Suit } from "#shared/cards/cards.ts";
import { cardTheme } from "#web/stage/cards/theme.ts";
import { middleOf } from "#web/stage/geometry.ts";
import { type Art, castShadow, fillDisc, type Pen, stamp, write } from "#web/stage/pen.ts";
import { SUIT_PATHS } from "#web/stage/suits.ts";
import { COLOURS } from "#web/ui/tokens.ts";

const badge = (key: string, fill: string, paint: (pen: Pen, size: number) => void): Art => ({
  key: `badge ${key}`,
  bleed: 8,
  paint(pen, size) {
    pen.save();
    castShadow(pen, "#000000a0", 5, 1);
    fillDisc(pen, middleOf(size), size / 2, COLOURS.ink);
    pen.restore();
    fillDisc(pen, middleOf(size), size / 2 - 2, fill);
    paint(pen, size);
  },
});

export function suitBadge(suit: Suit): Art {
  const { key, inks, paper } = cardTheme();
  return badge(`${suit} ${key}`, paper[0], (pen, size) =>
    stamp(pen, SUIT_PATHS[suit], middleOf(size), size * 0.6, inks[suit]),
  );
}

export const debtBadge = (debt: number): Art =>
  badge(String(debt), COLOURS.amber, (pen, size) =>
    write(pen, `+${debt}`, middleOf(size), { size: size * 0.46, colour: COLOURS.ink }),
  );
