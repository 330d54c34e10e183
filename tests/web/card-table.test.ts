import * as fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { optionsSchema as golfOptions } from "#shared/games/golf/options.ts";
import { optionsSchema as heartsOptions } from "#shared/games/hearts/types.ts";
import { range } from "#shared/lists.ts";
import { cardLayout } from "#tests/games/card-layout.ts";
import { anyRoom, faultsOf, USUAL_ROOMS } from "#tests/games/layouts.ts";
import { fieldsOf } from "#web/kit/fields.ts";
import { LEAST, layOut } from "#web/kit/layout.ts";
import { byLayer, fan, PHONE_CARD, RAISE, trickSpread } from "#web/kit/spreads.ts";
import { sceneSize } from "#web/stage/least.ts";

const PLAIN = { seats: 4, wide: false, open: false, tags: true, trays: true, strip: false };
/** Where a side seat has only just the room for a hand or a tray. */
const TIGHT = [
  { width: 320, height: 458 },
  { width: 500, height: 356 },
];
const examples = [...LEAST, ...TIGHT, ...Object.values(USUAL_ROOMS)];

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 0.01 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.01;

/** Where a card's face has its rank and suit: the 10 is 0.42 of a card's width, and the suit ends 0.79 down. */
const indexOf = (box) => ({ ...box, width: box.width * 0.42, height: box.width * 0.79 });

describe("a card table", () => {
  test("keeps two to eight seats in sight and apart, in any room", async () => {
    const kit = cardLayout([2, 3, 4, 5, 6, 7, 8], 25);
    await fc.assert(
      fc.property(anyRoom, (room) => {
        const size = sceneSize(room, LEAST);
        expect(kit.tables.flatMap((table) => faultsOf(kit, size, table))).toEqual([]);
      }),
      { seed: 1, numRuns: 150, examples: examples.map((room) => [room]) },
    );
  });

  test("covers no rank or suit in a hand of up to 28, whichever cards stand up", async () => {
    const groups = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.property(anyRoom, groups, fc.boolean(), (room, sizes, apart) => {
        const { hand, cardWidth } = layOut(sceneSize(room, LEAST), PLAIN);
        const boxes = fan(sizes, hand, cardWidth, apart).map(({ box }) => box);
        boxes.forEach((box, index) => {
          const raised = { ...box, y: box.y - box.width * RAISE };
          expect(boxes.slice(0, index).some((under) => overlap(raised, indexOf(under)))).toBe(
            false,
          );
          expect(box.x).toBeGreaterThan(hand.x - 0.01);
          expect(box.x + box.width).toBeLessThan(hand.x + hand.width + 0.01);
        });
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test.each(["390x664", "375x553", "412x785"])("gives each of 13 cards 44 pixels at %s", (name) => {
    const { hand, cardWidth } = layOut(USUAL_ROOMS[name], PLAIN);
    for (const spades of range(11)) {
      const strips = fan([spades + 1, 12 - spades], hand, cardWidth).map(({ strip }) => strip);
      expect(
        Math.min(...strips.flatMap(({ width, height }) => [width, height])),
      ).toBeGreaterThanOrEqual(44);
    }
  });

  test("keeps the trick legible with the largest text at 734x343", () => {
    const { middle } = layOut({ width: 500, height: 336 }, PLAIN);
    expect(trickSpread(4, middle, PHONE_CARD)[0].box.width).toBeGreaterThan(44);
  });

  test("lays out nothing for a hand that has been laid down", () => {
    const { hand, cardWidth } = layOut(USUAL_ROOMS["375x553"], { ...PLAIN, laidDown: true });
    expect(fan([], hand, cardWidth)).toEqual([]);
  });

  test("does not shrink a hand into two rows beside a panel, with the largest text at 412x785", () => {
    const { hand, cardWidth } = layOut({ width: 330, height: 476 }, { ...PLAIN, wide: true });
    expect(fan([3, 3, 3, 4], hand, cardWidth)[0].box.width).toBeGreaterThan(50);
  });

  test.each(Object.keys(USUAL_ROOMS))("gives every seat a plate beside a panel at %s", (name) => {
    for (const seats of [2, 3, 4, 5, 6, 7]) {
      const { places } = layOut(USUAL_ROOMS[name], { ...PLAIN, seats, wide: true });
      expect(places.filter(({ plate, tag }) => plate && tag)).toHaveLength(seats);
    }
  });

  test.each([
    { width: 403, height: 384 },
    { width: 390, height: 466 },
    { width: 619, height: 330 },
  ])("shows every hand in a replay of $width by $height", (room) => {
    for (const seats of [2, 3, 4, 5, 6, 7, 8]) {
      const needs = { ...PLAIN, seats, open: true, trays: seats === 4, strip: seats === 4 };
      const [, ...others] = layOut(room, needs).places;
      expect(others.filter(({ hand }) => hand)).toHaveLength(seats - 1);
    }
  });

  test("gives the trick the room that a hand of seven does not need", () => {
    const [many, few] = [13, 7].map((handSize) =>
      layOut(USUAL_ROOMS["375x553"], { ...PLAIN, seats: 7, handSize }),
    );
    expect(few.middle.height).toBeGreaterThan(many.middle.height * 1.3);
    for (const { strip } of fan([7], few.hand, few.cardWidth))
      expect(strip.width).toBeGreaterThanOrEqual(44);
  });

  test("gives a watcher's trick the room of the hand that they cannot see", () => {
    const [player, watcher] = [false, true].map((faceDown) =>
      layOut(USUAL_ROOMS["375x553"], { ...PLAIN, faceDown }),
    );
    expect(watcher.middle.height).toBeGreaterThan(player.middle.height * 1.3);
  });

  test("keeps the viewer's plate by their hand while they bid at 390x664", () => {
    const { places, middle } = layOut(USUAL_ROOMS["390x664"], { ...PLAIN, wide: true });
    expect(places[0].plate.y).toBeGreaterThan(middle.y + middle.height);
  });

  test.each(["390x664", "375x553", "412x785", "734x343"])(
    "lays a trick of up to seven legibly at %s",
    (name) => {
      for (const seats of [3, 4, 5, 6, 7]) {
        const { middle } = layOut(USUAL_ROOMS[name], {
          ...PLAIN,
          seats,
          trays: false,
          handSize: 7,
        });
        const boxes = trickSpread(seats, middle, PHONE_CARD)
          .sort(byLayer)
          .map(({ box }) => box);
        expect(boxes[0].width).toBeGreaterThan(30);
        boxes.forEach((box, layer) => {
          expect(boxes.slice(0, layer).some((under) => overlap(box, indexOf(under)))).toBe(false);
        });
      }
    },
  );

  test.each(["390x664", "412x785"])("uses the height at %s for a trick of seven", (name) => {
    const { middle } = layOut(USUAL_ROOMS[name], { ...PLAIN, seats: 7, trays: false, handSize: 7 });
    expect(trickSpread(7, middle, PHONE_CARD)[0].box.width).toBeGreaterThan(48);
  });

  test("seats the partner opposite, and the next player on the left", () => {
    const [own, left, partner, right] = layOut(USUAL_ROOMS["375x553"], PLAIN).places.map(
      ({ plate }) => plate,
    );
    expect(partner.x).toBeCloseTo(own.x);
    expect(partner.y).toBeLessThan(left.y);
    expect(left.x).toBeLessThan(right.x);
  });
});

describe("the options form", () => {
  test("offers what the schema allows", () => {
    expect(Object.fromEntries(fieldsOf(heartsOptions))).toMatchObject({
      limit: { kind: "choice", values: [50, 100] },
      hands: { kind: "choice", values: [null, 1, 2, 4, 8] },
      passing: { kind: "switch" },
    });
    expect(Object.fromEntries(fieldsOf(golfOptions))).toMatchObject({
      holes: { kind: "count", min: 1, max: 18 },
      decks: { kind: "choice", values: [1, 2, 3] },
    });
  });

  test("leaves out what no plain control fits", () => {
    const schema = v.object({ list: v.array(v.string()), any: v.number() });
    expect(fieldsOf(schema).size).toBe(0);
  });
});
