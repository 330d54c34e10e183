/** Shooting in Poker Pool, with the mouse. */
import { atRest, seen } from "./stage.ts";

export async function centre(page, name) {
  const [{ x, y, width, height }] = await seen(page, new RegExp(`^${name}$`));
  return { x: x + width / 2, y: y + height / 2, width };
}

/** Drags back from the cue ball, against a heading on the screen, and lets go. */
export async function pull(page, heading, length, back = false) {
  const cue = await centre(page, "ball 0");
  await page.mouse.move(cue.x, cue.y);
  await page.mouse.down();
  await page.mouse.move(cue.x - Math.cos(heading) * length, cue.y - Math.sin(heading) * length, {
    steps: 3,
  });
  if (back) await page.mouse.move(cue.x, cue.y);
  await page.mouse.up();
}

/** Aims by eye, from what the screen shows. */
export async function pot(page, ball, pocket) {
  await atRest(page);
  const [cue, object, hole] = await Promise.all(
    ["ball 0", `ball ${ball}`, `pocket ${pocket}`].map((name) => centre(page, name)),
  );
  const line = Math.atan2(hole.y - object.y, hole.x - object.x);
  const ghost = {
    x: object.x - Math.cos(line) * object.width,
    y: object.y - Math.sin(line) * object.width,
  };
  await pull(page, Math.atan2(ghost.y - cue.y, ghost.x - cue.x), 62);
}
