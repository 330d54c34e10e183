/** Each guided game, finished by reading the coach's banner and touching what it points at. */
import { beforeAll, expect, test } from "vitest";
import { openPage, type Server, startServer } from "./harness.ts";
import { centre, pot, pull } from "./pool-shots.ts";
import { atRest, tap } from "./stage.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

const banner = (page) => page.locator('.banner[data-kind="lesson"]');
const press = (page, name) => page.getByRole("button", { name }).first().click();
const told = (page, words) => page.getByText(words).first().waitFor();

/** From the bottom up, so that a card in hand comes before its target. */
async function touchRinged(page) {
  const ringed = page.locator("[data-coached]");
  await ringed.first().waitFor();
  const things = await ringed.elementHandles();
  const tops = await Promise.all(things.map(async (thing) => (await thing.boundingBox()).y));
  const order = things.toSorted((a, b) => tops[things.indexOf(b)] - tops[things.indexOf(a)]);
  for (const thing of order) await thing.click({ force: true });
}

/** `deeds` pairs words of the banner with what to do on reading them, if not simply as it points. */
async function finish(title, deeds) {
  const { page, errors } = await openPage(server.url, {
    screen: { viewport: { width: 390, height: 664 } },
    device: { name: "Ann", speed: "instant", botPace: "quick" },
  });
  await press(page, `More about ${title}`);
  await page.getByRole("dialog").getByRole("link", { name: "Guided game" }).click();
  const steps = Number((await banner(page).locator("strong").textContent()).split(" of ")[1]);
  const left = new Map(Object.entries(deeds));
  for (let step = 1; step <= steps; step++) {
    await told(page, new RegExp(`^${step} of ${steps}$`));
    if (step === 5) {
      await page.reload();
      await told(page, `5 of ${steps}`);
    }
    await atRest(page);
    const said = await banner(page).textContent();
    const cue = [...left.keys()].find((words) => said.includes(words));
    if (cue) await left.get(cue)(page);
    else if (said.endsWith("Next")) await press(page, "Next");
    else await touchRinged(page);
    left.delete(cue);
    // A card under the mouse would put its own explanation in the place of the banner.
    await page.mouse.move(0, 0);
  }
  const done = page.getByRole("dialog", { name: `You are ready for ${title}` });
  await done.waitFor();
  await done.getByRole("button", { name: "Play now" }).click();
  await page.waitForURL(/\/local\//);
  expect([...left.keys()]).toEqual([]);
  expect(errors).toEqual([]);
}

/** Touches the wrong spots, reads the answer, and then does as the coach points. */
const slip = (spots, answer) => async (page) => {
  for (const name of spots) await tap(page, name);
  await told(page, answer);
  await touchRinged(page);
};

test("Golf's guided game", () =>
  finish("Golf", {
    "top left card to turn": slip(["card 0 5"], "Not that one just now"),
    "Take that 7": slip(["stock"], "The stock is a gamble"),
    "under your 7": slip(["card 0 2"], "A pair counts only in a column"),
    "Ten points saved": (page) => press(page, "Show me"),
  }));

test("Broken Ark's guided game", () =>
  finish("Broken Ark", {
    "play your ace": slip(["card 3C"], "The 3 would lose to the jack"),
    "Bid 1♦": async (page) => {
      await press(page, /^Pass$/);
      await told(page, "With ten diamonds");
      await touchRinged(page);
      await page.getByRole("button", { name: "Back" }).waitFor();
      await touchRinged(page);
    },
    "detain it face up": async (page) => {
      await touchRinged(page);
      await page.getByRole("button", { name: /Face up.*\+400/i }).click();
    },
    "better lost": slip(["card AD"], "A trump would win you those hearts"),
  }));

test("Poker Pool's guided game", () =>
  finish("Poker Pool", {
    "Drag back": async (page) => {
      await pull(page, Math.PI / 2, 45);
      await told(page, "Not quite");
      await press(page, "Try again");
      await told(page, "Drag back");
      await pot(page, 13, 2);
    },
    "choose one": (page) => press(page, "hearts"),
    "Stars mark": (page) => pot(page, 14, 1),
    "two nines": (page) => press(page, "9 of spades"),
    "hearts pocket": (page) => pot(page, 13, 2),
    "sixth card": async (page) => {
      await press(page, /^4 of clubs$/);
      await press(page, "Discard");
    },
    "stop while you are safe": async (page) => {
      await pull(page, Math.PI / 2, 45);
      await told(page, "Not that one just now");
      await touchRinged(page);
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

test("Last Light's guided game", () =>
  finish("Last Light", {
    "Touch Pry": slip(["card 4", "card 2"], "Pry does 1 more to a Barrier"),
    "let it go": async (page) => {
      await touchRinged(page);
      await press(page, "Let go");
    },
    "Take any": (page) => page.locator(".light-choices button").first().click(),
  }));
