/**
 * Real touches, clicks and keys at chosen times, for a page opened with `hasty`. Each event carries
 * its own time, so a busy machine cannot turn a double tap into two taps.
 */
import type { Locator, Page } from "playwright-core";

interface Point {
  x: number;
  y: number;
}

const PRESS_MS = 40;

export async function middleOf(target: Locator): Promise<Point> {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Every press takes `after`: the milliseconds since the last release. Without it, a long pause. */
export async function handOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const touches = await page.evaluate(() => navigator.maxTouchPoints > 0);
  let time = 0;

  async function wait(ms: number | undefined): Promise<number> {
    time = ms === undefined ? Math.max(time + 1500, Date.now()) : time + ms;
    await page.waitForTimeout(Math.max(0, time - Date.now()));
    return time / 1000;
  }

  let held: Point;
  async function pointer(down: boolean, timestamp: number): Promise<void> {
    await (touches
      ? devtools.send("Input.dispatchTouchEvent", {
          type: down ? "touchStart" : "touchEnd",
          touchPoints: down ? [held] : [],
          timestamp,
        })
      : devtools.send("Input.dispatchMouseEvent", {
          type: down ? "mousePressed" : "mouseReleased",
          ...held,
          button: "left",
          clickCount: 1,
          timestamp,
        }));
  }

  const hand = {
    async down(point: Point, after?: number) {
      held = point;
      await pointer(true, await wait(after));
    },
    up: async (after = PRESS_MS) => pointer(false, await wait(after)),
    async tap(point: Point, after?: number) {
      held = point;
      const timestamp = await wait(after);
      time += PRESS_MS;
      // Sent together, or a slow page would see a long press.
      await Promise.all([pointer(true, timestamp), pointer(false, time / 1000)]);
    },
    /** `between` can wait for whatever the first tap brings up, which the second then meets. */
    async doubleTap(target: Locator, between?: () => Promise<unknown>) {
      const { x, y } = await middleOf(target);
      await hand.tap({ x, y });
      await between?.();
      await hand.tap({ x: x + 3, y: y - 2 }, 150);
    },
  };
  return hand;
}
