import { CURSES, STARTERS } from "#shared/games/last-light/content/basics.ts";
import { BEACON, boonsOf, WORLD_IDS, worldOf } from "#shared/games/last-light/content/index.ts";
import { range } from "#shared/lists.ts";
import { type LayoutKit, numbered } from "#tests/games/layouts.ts";
import { LEAST, layOut, ROWS, slotBox } from "#web/games/last-light/layout.ts";

export default {
  least: LEAST,
  tables: [1, 4],
  boxes(size, seats) {
    const layout = layOut(size, seats);
    const { stats, team, limit } = layout;
    return Object.assign(
      { stats, ...(team.height !== 0 && { team }) },
      ...ROWS.map((row) => ({
        [`${row} label`]: layout[row].label,
        [`${row} back`]: layout[row].back,
        [`${row} on`]: layout[row].on,
        ...numbered(
          row,
          range(limit).map((slot) => slotBox(layout, row, slot - (limit - 1) / 2)),
        ),
      })),
    );
  },
  cards: (size, seats) => [layOut(size, seats).card],
  async pictures() {
    const { cardArt, hazardArt } = await import("#web/games/last-light/scene/faces.ts");
    const { terms } = (await import("#shared/games/last-light/text/index.ts")).default;
    const facing = { initial: "W", colour: "#ffffff" };
    return WORLD_IDS.flatMap((world) => [
      ...[...Object.keys({ ...STARTERS, ...CURSES }), ...boonsOf(world)].map((kind) =>
        cardArt({ kind, frost: 1 }, world, terms),
      ),
      ...[...Object.keys(worldOf(world).hazards), BEACON].map((kind) =>
        hazardArt({ id: 0, kind, progress: 1 }, 9, facing, world, terms),
      ),
    ]);
  },
} satisfies LayoutKit<number>;
