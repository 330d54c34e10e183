/** Each guided game, finished by reading the coach's banner and doing what it points at. */
import { beforeAll, expect, test } from "vitest";
import { openPage, type Server, startServer } from "./harness.ts";
import { centre, pot, pull } from "./pool-shots.ts";
import { atRest, tap } from "./stage.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

const TOUCH = { hasTouch: true, isMobile: true };
const SMALL_PHONE = { viewport: { width: 375, height: 553 }, ...TOUCH };
const ON_ITS_SIDE = { viewport: { width: 734, height: 343 }, ...TOUCH };
const WINDOW = { viewport: { width: 640, height: 560 } };

const banner = (page) => page.locator('.banner[data-kind="lesson"]');
const press = (page, name) => page.getByRole("button", { name }).first().click();
const told = (page, words) => page.getByText(words).first().waitFor();

/** From the bottom up, so that a card in hand comes before its target. */
async function ringed(page) {
  const all = page.locator("[data-coached]");
  await all.first().waitFor();
  const things = await all.elementHandles();
  const boxes = await Promise.all(things.map((thing) => thing.boundingBox()));
  const placed = things.map((thing, index) => ({ thing, ...boxes[index] }));
  return placed.sort((a, b) => b.y - a.y);
}

const byTouch = {
  next: (page) => banner(page).getByRole("button", { name: "Next" }).tap(),
  async follow(page) {
    for (const { x, y, width, height } of await ringed(page))
      await page.touchscreen.tap(x + width / 2, y + height / 2);
  },
};

/** The key that brings the focus nearer: the arrows among the spots, and otherwise Tab. */
function keyTowards(target) {
  const focused = document.activeElement;
  if (focused === target) return "Enter";
  if (!focused.dataset.spot || !target.dataset.spot) return "Tab";
  const [from, to] = [focused, target].map((spot) => spot.getBoundingClientRect());
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "ArrowRight" : "ArrowLeft";
  return down > 0 ? "ArrowDown" : "ArrowUp";
}

const byKeys = {
  async next(page) {
    await banner(page).locator("button:focus").waitFor();
    await page.keyboard.press("Enter");
  },
  async follow(page) {
    for (const { thing } of await ringed(page))
      for (let key = "", presses = 0; key !== "Enter"; presses++) {
        expect(presses).toBeLessThan(40);
        key = await thing.evaluate(keyTowards);
        await page.keyboard.press(key);
      }
  },
};

/** What cannot be seen: the end of the coach's words, or something that it points at. */
function outOfSight() {
  const { scrollHeight, clientHeight, textContent } = document.querySelector(".banner");
  const covered = [...document.querySelectorAll("[data-coached]")].filter((thing) => {
    const { x, y, width, height } = thing.getBoundingClientRect();
    return !thing.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  const cut = scrollHeight > clientHeight + 2 ? [textContent] : [];
  return [...cut, ...covered.map((thing) => thing.outerHTML)];
}

/** `deeds` pairs words of the banner with what to do on reading them, if not simply as it points. */
async function finish(id, screen, hand, deeds) {
  const { page, errors } = await openPage(`${server.url}/games/${id}/tutorial`, {
    screen: { ...screen, reducedMotion: "reduce" },
    device: { name: "Ann", speed: "instant", botPace: "quick", coach: true },
  });
  const steps = Number((await banner(page).locator("strong").textContent()).split(" of ")[1]);
  const left = new Map(Object.entries(deeds));
  for (let step = 1; step <= steps; step++) {
    await told(page, new RegExp(`^${step} of ${steps}$`));
    await atRest(page);
    expect(await page.evaluate(outOfSight)).toEqual([]);
    const said = await banner(page).textContent();
    const cue = [...left.keys()].find((words) => said.includes(words));
    if (cue) await left.get(cue)(page, hand);
    else await (said.endsWith("Next") ? hand.next : hand.follow)(page);
    left.delete(cue);
  }
  await page.getByRole("dialog", { name: "You are ready for" }).waitFor();
  expect([...left.keys()]).toEqual([]);
  expect(errors).toEqual([]);
  return page;
}

/** Touches the wrong spots, reads the answer, and then does as the coach points. */
const slip = (spots, answer) => async (page, hand) => {
  for (const name of spots) await tap(page, name);
  await told(page, answer);
  await hand.follow(page);
};

test("Golf's guided game, through a reload, leads to a short first game", async () => {
  const page = await finish("golf", SMALL_PHONE, byTouch, {
    "top left card to turn": slip(["card 0 5"], "Not that one just now"),
    "Take that 7": slip(["stock"], "The stock is a gamble"),
    "under your 7": slip(["card 0 2"], "A pair counts only in a column"),
    "Ten points saved": async (page) => {
      await page.reload();
      await told(page, "Ten points saved");
      await press(page, "Show me");
    },
  });
  await press(page, "Play now");
  await told(page, "Hole 1 of 2");
  await page.getByRole("button", { name: "Full game" }).waitFor();
});

test("Broken Ark's guided game, on a phone on its side", () =>
  finish("broken-ark", ON_ITS_SIDE, byTouch, {
    "play your ace": slip(["card 3C"], "The 3 would lose to the jack"),
    "Bid 1♦": async (page, hand) => {
      await press(page, /^Pass$/);
      await told(page, "With ten diamonds");
      await hand.follow(page);
      await page.locator(".ark-confirm [data-coached]").tap();
    },
    "detain it face up": async (page, hand) => {
      await hand.follow(page);
      await press(page, /Face down/);
      await told(page.getByRole("dialog"), "Detain the jack of diamonds, face up.");
      await press(page, /Face up.*\+400/i);
    },
    "better lost": slip(["card AD"], "A trump would win you those hearts"),
  }));

test("Poker Pool's guided game", () =>
  finish("poker-pool", SMALL_PHONE, byTouch, {
    "Drag back": async (page) => {
      await pull(page, Math.PI / 2, 45);
      await told(page, "Not quite");
      await press(page, "Try again");
      await told(page, "Drag back");
      await pot(page, 13, 2);
    },
    "choose one": (page) => press(page, /^hearts$/),
    "Stars mark": (page) => pot(page, 14, 1),
    "two nines": (page) => press(page, /^9 of spades$/),
    "hearts pocket": (page) => pot(page, 13, 2),
    "sixth card": async (page) => {
      await press(page, /^4 of clubs$/);
      await press(page, "Discard");
    },
    "stop while you are safe": async (page, hand) => {
      await pull(page, Math.PI / 2, 45);
      await told(page, "Not that one just now");
      await hand.follow(page);
    },
    "ball in hand": async (page) => {
      const [cue, queen, hole] = await Promise.all(
        ["ball 0", "ball 12", "pocket 3"].map((name) => centre(page, name)),
      );
      await page.mouse.move(cue.x, cue.y);
      await page.mouse.down();
      await page.mouse.move(2.5 * queen.x - 1.5 * hole.x, 2.5 * queen.y - 1.5 * hole.y, {
        steps: 3,
      });
      await page.mouse.up();
      await press(page, "Place here");
      await pot(page, 12, 3);
    },
  }));

test("Last Light's guided game, by keyboard", () =>
  finish("last-light", WINDOW, byKeys, {
    "Touch Pry": async (page, hand) => {
      await page.keyboard.press("e");
      await page.getByRole("dialog").waitFor();
      await page.keyboard.press("Enter");
      await told(page, "Pry suits the Pine");
      await hand.follow(page);
    },
    "let it go": async (page, hand) => {
      await hand.follow(page);
      await page.locator(".table-actions [data-coached]").waitFor();
      await page.keyboard.press("l");
    },
    "Take any": async (page) => {
      // A mouse that is resting where the boons appear does not take the coach's words away.
      await page.locator(".light-choices button").first().hover();
      await atRest(page);
      await told(page, "Take any");
      await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
    },
  }));
