import {
  CARD_IDS,
  canUpgrade,
  HAZARD_IDS,
  WORLD_IDS,
} from "#shared/games/last-light/content/index.ts";
import { type LayoutKit, numbered } from "#tests/games/layouts.ts";
import { LEAST, layOut, ROWS, slotBox } from "#web/games/last-light/layout.ts";
import { ROW_WINDOW_VISIBLE_LIMIT, rowWindowLayout } from "#web/games/last-light/row-window.ts";

const { positions } = rowWindowLayout(0, ROW_WINDOW_VISIBLE_LIMIT);

export default {
  least: LEAST,
  tables: [
    { seats: 1, type: 1 },
    { seats: 4, type: 1 },
    { seats: 4, type: 2 },
  ],
  boxes(size, { seats, type }) {
    const layout = layOut(size, seats, type);
    const { stats, team } = layout;
    return Object.assign(
      { stats, ...(team.height !== 0 && { team }) },
      ...ROWS.map((row) => ({
        [`${row} label`]: layout[row].label,
        [`${row} back`]: layout[row].back,
        [`${row} on`]: layout[row].on,
        ...numbered(
          row,
          positions.map((position) => slotBox(layout, row, position, positions.length)),
        ),
      })),
    );
  },
  cards: (size, { seats, type }) => [layOut(size, seats, type).card],
  async pictures() {
    const { cardArt, hazardArt } = await import("#web/games/last-light/art/faces.ts");
    const { landscapeArt } = await import("#web/games/last-light/art/landscape.ts");
    const { loadPictures } = await import("#web/games/last-light/pictures.ts");
    const { terms } = (await import("#shared/games/last-light/text/index.ts")).default;
    const { cardRules, hazardRules, joinRules } = await import(
      "#shared/games/last-light/text/faces.ts"
    );
    await loadPictures("opening", "common", ...WORLD_IDS);
    const facing = { initial: "W", colour: "#ffffff" };
    const worn = { progress: 1, fuse: 2, marked: true, prize: "oakHeart" } as const;
    // `faces.test.ts` letters every kind. Real type is slow to paint, so here are the hardest to fit.
    const wordiest = (kinds, rulesOf) => {
      const length = (kind) => terms.name(kind).length + joinRules(rulesOf(kind)).length;
      return kinds.toSorted((a, b) => length(b) - length(a)).slice(0, 15);
    };
    return [
      ...wordiest(CARD_IDS, cardRules).map((kind) =>
        cardArt({ kind: canUpgrade(kind) ? `${kind}+` : kind, frost: 1 }),
      ),
      ...wordiest(HAZARD_IDS, hazardRules).map((kind) =>
        hazardArt({ kind, ...worn }, 9, facing, "wolfRoad"),
      ),
      ...WORLD_IDS.map((world, index) => landscapeArt(world, { night: index % 2 === 0 })),
    ];
  },
} satisfies LayoutKit<{ seats: number; type: number }>;
