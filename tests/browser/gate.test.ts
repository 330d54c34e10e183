/** A touch does what the player saw. Taps here keep their true times. */
import { beforeAll, describe, expect, test } from "vitest";
import { bid, start } from "#tests/games/broken-ark/boards.ts";
import { position } from "#tests/games/last-light/positions.ts";
import { startPassAndPlay } from "./devices.ts";
import { handOn, middleOf } from "./gestures.ts";
import { midHole, PLAIN } from "./golf-scripts.ts";
import { DESKTOP, openPage, PHONE, type Server, startServer } from "./harness.ts";
import { openScripted } from "./scripted-table.ts";
import { atRest, litSpots, namesSeen, passFrames, spot } from "./stage.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

const STILL = { ...PHONE, viewport: { width: 390, height: 720 }, reducedMotion: "reduce" };

async function open(game, script) {
  const table = await openScripted(server, game, { screen: STILL, hasty: true, ...script });
  const { page } = table;
  return Object.assign(table, {
    hand: await handOn(page),
    button: (name) => page.getByRole("button", { name, exact: true }),
    /** The moves sent, once the page has had time to send one more. */
    sent: () => passFrames(page, 10).then(() => table.received),
  });
}

describe("Broken Ark", () => {
  test("on one phone, no double tap lifts the cover or bids through it", async () => {
    const device = { name: "Ann" };
    const { page } = await openPage(server.url, { screen: STILL, device, hasty: true });
    const hand = await handOn(page);
    const tap = async (target) => hand.tap(await middleOf(target));
    const button = (name) => page.getByRole("button", { name, exact: true });
    await startPassAndPlay(page, "Broken Ark", ["Bob", "Cy", "Di"]);
    await atRest(page);

    await hand.doubleTap(button("I am Ann"), () => button("Pass").waitFor());
    await passFrames(page, 10);
    expect(await button("Pass").isEnabled()).toBe(true);

    await page.keyboard.press("p");
    await tap(button("I am Bob"));
    const { x, y } = await middleOf(button("Pass"));
    await hand.tap({ x, y });
    // Whatever the layout, the worst case is the cover's button right under the finger.
    await button("I am Cy").evaluate(
      (element, at) => {
        element.style.cssText = `position:fixed;left:${at.x - 40}px;top:${at.y - 20}px`;
      },
      { x, y },
    );
    for (const after of [150, 600]) await hand.tap({ x, y }, after);
    await passFrames(page, 10);
    expect(await page.locator(".stage").isVisible()).toBe(false);
    await hand.tap({ x, y });
    await button("Pass").waitFor();
  });

  test("the next holder of the phone is not offered the bid that the last one made", async () => {
    const table = await open("broken-ark", { seats: 4, hasty: false });
    const { page } = table;
    await table.button("Level 6").tap();
    await page.getByTitle("6 clubs").tap();
    await table.button("Bid 6 clubs").tap();
    await expect.poll(() => table.state.calls).toHaveLength(1);
    table.viewer = 1;
    table.sendState();
    await page.getByRole("button", { name: "Pass", exact: true, disabled: false }).waitFor();
  });

  test("with reduced motion a trick is seen whole, and its winning tap leads nothing", async () => {
    const hands = [
      ["AH", "KH", "QH"],
      ["2H", "5H", "8H"],
      ["3H", "6H", "9H"],
      ["4H", "7H", "TH"],
    ];
    const table = await open("broken-ark", {
      seats: 4,
      arrange: () => bid(start({ hands }), "P P P P"),
    });
    const { page, hand } = table;
    for (const seat of [1, 2, 3]) table.move(seat, { type: "play", card: hands[seat][0] });
    await expect.poll(() => litSpots(page)).toHaveLength(3);
    await page.evaluate(() => {
      const { scene } = document.querySelector(".stage").stage;
      window.glowed = false;
      scene.game.events.on("postrender", () => {
        const shows = (name) => scene.children.getByName(name)?.visible;
        window.glowed ||=
          ["2H", "3H", "4H", "KH", "KH glow"].every((name) => shows(`card ${name}`)) &&
          !document.querySelector('[data-spot="card KH"]');
      });
    });
    await hand.doubleTap(spot(page, "card KH"), () =>
      expect.poll(() => litSpots(page)).toHaveLength(2),
    );
    expect(await table.sent()).toEqual([{ type: "play", card: "KH" }]);
    expect(await page.evaluate(() => window.glowed)).toBe(true);
  });
});

describe("Golf", () => {
  const wild = { options: { flipAsAction: true }, arrange: midHole([PLAIN, PLAIN]) };

  test("a touch that begins while a bot's turn is showing makes no move", async () => {
    const table = await open("golf", {
      ...wild,
      screen: { ...DESKTOP, reducedMotion: "reduce" },
      device: { botPace: "relaxed" },
      players: [{}, { bot: "easy", name: null }],
    });
    const { page, hand } = table;
    const stock = await middleOf(spot(page, "stock"));
    const round = async () => {
      for (const seat of [0, 1]) for (const type of ["draw", "discard"]) table.move(seat, { type });
      await page.locator(".table-thinking").waitFor();
    };
    const caughtUp = () => expect.poll(() => litSpots(page)).toContain("stock");
    await round();
    expect([await litSpots(page), await namesSeen(page, /glow/)]).toEqual([[], []]);
    await page.keyboard.press("3");
    await caughtUp();
    await round();
    await hand.down(stock);
    await caughtUp();
    await hand.up();
    expect(await table.sent()).toEqual([]);
    await hand.tap(stock);
    await expect.poll(() => table.received).toEqual([{ type: "draw" }]);
  });

  test("fast taps count, but not the same place again once the phone has changed hands", async () => {
    const table = await open("golf", wild);
    const { page, hand } = table;
    const card = await middleOf(spot(page, "card 0 2"));
    await hand.tap(await middleOf(spot(page, "stock")));
    await page.getByRole("button", { name: "Discard", exact: true }).waitFor();
    await hand.tap(card, 60);
    await expect.poll(() => table.received).toHaveLength(2);
    table.viewer = 1;
    table.sendState();
    await expect.poll(() => litSpots(page)).toContain("card 1 2");
    await hand.tap(card, 700);
    expect(await table.sent()).toEqual([{ type: "draw" }, { type: "swap", position: 2 }]);
    await hand.tap(card);
    await expect.poll(() => table.received.at(-1)).toEqual({ type: "flip", position: 2 });
  });
});

describe("Last Light", () => {
  const solo = (confirmation, more = {}) =>
    open("last-light", {
      seats: 1,
      device: { "last-light.confirmation": confirmation },
      arrange: () => position({ world: "mothMill", row: ["cocoons", "moth"], hand: ["takeStock"] }),
      ...more,
    });

  test("End turn is not pressed by the tail of Cancel or Let go, nor a card by a long press", async () => {
    const { page, hand, button, sent } = await solo("never");
    const endTurn = () => button("End turn").waitFor();
    for (const name of ["Cancel", "Let go"]) {
      await hand.tap(await middleOf(spot(page, "card 100")));
      await hand.doubleTap(button(name), endTurn);
    }
    await hand.down(await middleOf(spot(page, "card 200")));
    // In the top layer, where no panel can hide it.
    await page.locator('[role="tooltip"]:popover-open').waitFor();
    await hand.up();
    expect(await sent()).toEqual([{ type: "letGo", hazard: 100 }]);
  });

  test("a dimmed card is only picked up, and a held number does not go on to play it", async () => {
    const { page, hand, button, sent } = await solo("never", {
      arrange: () => position({ row: ["fallenPine"], hand: ["pry", "takeStock"] }),
    });
    await hand.tap(await middleOf(spot(page, "card 200")));
    await expect.poll(() => litSpots(page)).toEqual(["card 100"]);
    await hand.tap(await middleOf(spot(page, "card 201")));
    expect([await sent(), await button("Play").isVisible()]).toEqual([[], true]);
    for (const _ of [1, 2]) await page.keyboard.down("2");
    await page.keyboard.up("2");
    expect([await sent(), await litSpots(page)]).toEqual([[], ["card 200", "card 201"]]);
  });

  test("a card that is lit only after the press began is not played by it", async () => {
    const { page, hand, move, sent } = await solo("never", {
      screen: { ...DESKTOP, reducedMotion: "reduce" },
      arrange: () => position({ hand: ["pressOn", "poultice"], player: { energy: 0 }, health: 3 }),
    });
    const { x, y, width, height } = await spot(page, "card 201").boundingBox();
    // The card slides half its width when its neighbour goes.
    await hand.down({ x: x + width / 8, y: y + height / 2 });
    move(0, { type: "play", card: 200, option: 1, targets: [] });
    await expect.poll(() => litSpots(page)).toEqual(["card 201"]);
    await hand.up();
    expect(await sent()).toEqual([]);
  });

  test("a question is neither closed by a double tap nor answered by a held key", async () => {
    const { page, hand, button, sent } = await solo("always");
    const question = page.getByRole("dialog");
    await hand.doubleTap(button("End turn"), () => question.waitFor());
    await passFrames(page, 10);
    expect(await question.isVisible()).toBe(true);
    await page.keyboard.press("Escape");
    // The page hears of the closing a frame later, and would drop a question asked meanwhile.
    await page.locator("dialog").waitFor({ state: "detached" });
    await button("End turn").focus();
    await page.keyboard.down("Enter");
    await question.waitFor();
    for (const _ of [1, 2, 3]) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    expect([await sent(), await question.isVisible()]).toEqual([[], true]);
  });

  test("a tap outside the perks puts them aside, and chooses nothing", async () => {
    const device = { "last-light.progress": { sparks: 99, worlds: {}, runs: [] } };
    const { page, hand, button, sent } = await open("last-light", { seats: 1, device });
    await page.getByRole("dialog").waitFor();
    await hand.tap({ x: 5, y: 5 });
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    await hand.tap(await middleOf(button("Choose")));
    await button("Set out").waitFor();
    expect(await sent()).toEqual([]);
  });
});

test("Poker Pool on one device: a double click on End turn does not stand for the other", async () => {
  const table = await open("poker-pool", {
    screen: { ...DESKTOP, reducedMotion: "reduce" },
    arrange: (state) => ({
      ...state,
      phase: "shot",
      shooter: 0,
      inHand: null,
      turn: "scoring",
      hands: [
        ["2S", "3S", "4S", "5S", "9H"],
        ["2D", "3D", "4D", "5D", "9C"],
      ],
    }),
  });
  await table.hand.doubleTap(table.button("End turn"), async () => {
    await expect.poll(() => table.state.shooter).toBe(1);
    table.viewer = 1;
    table.sendState();
    await table.button("Stand").waitFor();
  });
  expect(await table.sent()).toEqual([{ type: "endTurn" }]);
});
