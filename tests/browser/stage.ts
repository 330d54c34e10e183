/** Reads and touches what a stage shows. Things are found by the names that their scene gave them. */
import type { Page } from "playwright-core";

/** A visible picture: where it is on the page in CSS pixels, and the key of its art. */
export interface Seen {
  name: string;
  shows: string;
  x: number;
  y: number;
  width: number;
  height: number;
  alpha: number;
}

/** Waits until the stage is up and nothing on it moves. */
export async function atRest(page: Page): Promise<void> {
  await page.waitForFunction(() => Boolean(document.querySelector(".stage")?.stage));
  await page.evaluate(async () => {
    for (let still = 0, before = -1; still < 3; ) {
      await new Promise(requestAnimationFrame);
      const stage = document.querySelector(".stage")?.stage;
      const frame = stage?.scene.game.loop.frame;
      still = frame === before && !stage?.motion.moving ? still + 1 : 0;
      before = frame;
    }
  });
}

/** Everything visible whose name matches, in the order of their names. */
export async function seen(page: Page, name: RegExp): Promise<Seen[]> {
  const all: Seen[] = await page.evaluate(() => {
    const element = document.querySelector(".stage");
    if (!element?.stage) return [];
    const { left, top } = element.getBoundingClientRect();
    const { ratio } = element.stage.viewport.peek();
    return element.stage.scene.children.list
      .filter((object) => object.visible && object.box)
      .map(({ name, shows, alpha, box, x, y, scaleX, scaleY }) => {
        const [width, height] = [box.width * scaleX * ratio, box.height * scaleY * ratio];
        return {
          name,
          shows,
          alpha,
          width,
          height,
          x: left + x - width / 2,
          y: top + y - height / 2,
        };
      });
  });
  return all.filter((one) => name.test(one.name)).sort((a, b) => a.name.localeCompare(b.name));
}

export const namesSeen = async (page: Page, name: RegExp): Promise<string[]> =>
  (await seen(page, name)).map((one) => one.name);

/** The button over a card or a pile, such as `stock` or `card 0 4`. */
export const spot = (page: Page, name: string) => page.locator(`[data-spot="${name}"]`);

/** The spots on which a touch would make a move. */
export const litSpots = (page: Page): Promise<string[]> =>
  page
    .locator('[data-spot][aria-disabled="false"]')
    .evaluateAll((buttons) => buttons.map((button) => button.dataset.spot).sort());

/** Once the screen has caught up, taps a spot, lit or not, or clicks it where there is no touch. */
export async function tap(page: Page, name: string): Promise<void> {
  await page.locator('.table[data-lagging="false"]').waitFor();
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await spot(page, name)[touch ? "tap" : "click"]({ force: true });
}

export const framesDrawn = (page: Page): Promise<number> =>
  page.evaluate(() => document.querySelector(".stage").stage.scene.game.loop.frame);

/** Lets the browser offer so many frames, whether or not the stage draws in them. */
export const passFrames = (page: Page, count: number): Promise<void> =>
  page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);
