import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { layOut } from "#web/games/golf/layout/index.ts";
import { centreOf } from "#web/stage/geometry.ts";

/** What is left for the table once the page's bars are taken out. */
const ROOMS = {
  "390x844": { width: 390, height: 728 },
  "844x390": { width: 664, height: 390 },
  "1440x900": { width: 1130, height: 780 },
  "360x640": { width: 360, height: 524 },
  "320x568": { width: 320, height: 452 },
  "667x375": { width: 487, height: 375 },
  "768x1024": { width: 768, height: 908 },
};
const SEATS = [2, 3, 4, 5, 6];

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The fanned discards overlap on purpose, so they count as one. */
function boxesOf({ seats, stock, held, discards, captions }) {
  const [top, oldest] = [discards[0], discards.at(-1)];
  const fan = { ...oldest, width: top.x + top.width - oldest.x };
  const grids = seats.flatMap(({ plate, cards, marks }) => [plate, ...cards, ...marks]);
  return [stock, held, fan, ...Object.values(captions), ...grids];
}

function expectSound(seats, viewer, room) {
  const layout = layOut(seats, viewer, room);
  const boxes = boxesOf(layout);
  const outside = boxes.filter(
    ({ x, y, width, height }) =>
      x < 0 || y < 0 || x + width > room.width || y + height > room.height,
  );
  expect(outside).toEqual([]);
  expect(boxes.filter((a, index) => boxes.slice(0, index).some((b) => overlap(a, b)))).toEqual([]);
  for (const { width } of [...layout.seats[viewer].cards, layout.stock, layout.discards[0]]) {
    expect(width).toBeGreaterThanOrEqual(44);
  }
}

describe.each(Object.entries(ROOMS))("at %s", (_, room) => {
  test.each(SEATS)("%i players fit, apart and large enough to touch", (seats) => {
    expectSound(seats, seats - 1, room);
  });

  test.each(SEATS)("with %i players, a mark joins its column's two cards", (seats) => {
    for (const { cards, marks } of layOut(seats, 0, room).seats) {
      marks.forEach((mark, column) => {
        const [upper, lower] = [cards[column], cards[column + 3]];
        expect([mark.x, mark.y, mark.y + mark.height]).toEqual([
          upper.x,
          upper.y + upper.height,
          lower.y,
        ]);
        expect(mark.height).toBeGreaterThanOrEqual(16);
      });
    }
  });

  test.each(SEATS)("with %i players, the viewer is lowest and has the largest marks", (seats) => {
    const [other, own, ...rest] = layOut(seats, 1, room).seats;
    for (const { cards, marks } of [other, ...rest]) {
      expect(cards[5].y + cards[5].height).toBeLessThan(own.cards[5].y + own.cards[5].height);
      expect(marks[0].width).toBeLessThan(own.marks[0].width);
      expect(marks[0].height).toBeLessThan(own.marks[0].height);
    }
  });
});

test.each(["390x844", "1440x900"])("at %s, play goes clockwise round the table", (name) => {
  for (const seats of [3, 4, 5, 6]) {
    const centres = layOut(seats, 0, ROOMS[name]).seats.map(({ middle }) => centreOf(middle));
    // The shoelace sum is positive for a clockwise tour when y points down.
    const area = centres.reduce((total, a, index) => {
      const b = centres[(index + 1) % seats];
      return total + a.x * b.y - b.x * a.y;
    }, 0);
    expect(area).toBeGreaterThan(0);
  }
});

test("any room from a small phone's upwards holds any table", async () => {
  const room = (width, height) =>
    fc.record({
      width: fc.integer({ min: width, max: 2600 }),
      height: fc.integer({ min: height, max: 1500 }),
    });
  await fc.assert(
    fc.property(
      fc.oneof(room(320, 452), room(480, 320)),
      fc.integer({ min: 2, max: 6 }),
      fc.nat(5),
      (size, seats, viewer) => expectSound(seats, viewer % seats, size),
    ),
    { seed: 1, numRuns: 200 },
  );
});

test("a room too small for any table still gives a layout", () => {
  const boxes = boxesOf(layOut(6, 0, { width: 1, height: 1 }));
  expect(boxes.flatMap(Object.values).every(Number.isFinite)).toBe(true);
});
