/** Gives the player the cue: by gesture, and by key. */

import { untracked } from "@preact/signals";
import { ARROWS } from "#web/stage/spots.ts";
import type { Play } from "#web/table/play.ts";
import { type Cue, cueFor, FINE_TURN, SPIN_KEYS } from "../cue.ts";
import type { PokerPool } from "../types.ts";
import type { Board } from "./board.ts";
import { followPointer } from "./gestures.ts";

const QUICK = 10;

function pressKey(board: Board, cue: Cue, event: KeyboardEvent): boolean {
  const { key, shiftKey, target } = event;
  if (!cue.view.peek()) return false;
  const arrow = ARROWS[key];
  const spin = SPIN_KEYS[key.toLowerCase()];
  const pace = shiftKey ? QUICK : 1;
  if (arrow && cue.placing.peek()) {
    const { toScreen, toCloth, scale } = board.lens.peek();
    const { x, y } = toScreen(cue.from.peek());
    const step = 20 * pace * scale;
    cue.place(toCloth({ x: x + arrow.x * step, y: y + arrow.y * step }));
  } else if (arrow) cue.turn((arrow.x + arrow.y * 2 * QUICK) * pace * FINE_TURN);
  else if (key === "[" || key === "]")
    cue.setPower(cue.power.peek() + (key === "]" ? 0.05 : -0.05));
  else if (spin) cue.nudgeSpin(spin);
  else if (key.toLowerCase() === "o") cue.clearSpin();
  else if (key.toLowerCase() === "n") cue.suggest();
  else if (
    key !== " " ||
    (target instanceof Element && target.matches(":is(button, a, summary):focus-visible"))
  )
    return false;
  else if (cue.placing.peek()) cue.placing.value = false;
  else void cue.shoot();
  return true;
}

/** Tuning the table, or someone coming or going, leaves the aim as it is. */
function resetForEachShot({ stage }: Board, cue: Cue, play: Play<PokerPool>): void {
  let lay = "";
  stage.watch(() => {
    const { view, moves } = play.shown.value;
    const now = JSON.stringify([
      view.balls,
      view.shooter,
      view.phase,
      view.inHand,
      view.solo,
      view.misses,
      view.feel ? 0 : moves,
    ]);
    if (now !== lay) untracked(() => cue.reset());
    lay = now;
  });
}

/** Space presses a button that was reached by keys. One that was only clicked must not keep it from the cue. */
function releaseClickedButtons({ stage }: Board): void {
  const release = ({ detail, target }: MouseEvent): void => {
    if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
  };
  addEventListener("click", release);
  stage.onDestroy(() => removeEventListener("click", release));
}

export function control(board: Board, play: Play<PokerPool>): void {
  const cue = cueFor(play);
  resetForEachShot(board, cue, play);
  followPointer(board, cue);
  releaseClickedButtons(board);
  board.stage.onKey((event) => pressKey(board, cue, event), ["[", "]", ...Object.keys(SPIN_KEYS)]);
}
