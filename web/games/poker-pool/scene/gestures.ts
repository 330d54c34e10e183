/** Aiming by mouse and finger, and zooming by two. */

import { batch } from "@preact/signals";
import { feelOf } from "#shared/games/poker-pool/feel.ts";
import { clamp } from "#shared/numbers.ts";
import { centreOf, contains, type Point } from "#web/stage/geometry.ts";
import type { Stage } from "#web/stage/stage.ts";
import type { Cue } from "../cue.ts";
import { limitZoom, roomAlong } from "../layout.ts";
import type { Board } from "./board.ts";

/** A finger this near the cue ball takes hold of it, and letting go this near cancels. */
const GRIP = 30;

/** In `buttons`, the mouse's main one alone, or a finger. */
const MAIN_BUTTON = 1;

const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** A finger stops this far short of the glass's edge. */
const BEZEL = 12;
/** A finger that has moved less than this is asking about the sign under it. */
const STILL = 6;

/** How far a drag can go from a point of the stage, on a heading, before the window ends. */
function roomToPull(stage: Stage, from: Point, heading: number): number {
  const [near, far] = [
    stage.pointOf({ clientX: BEZEL, clientY: BEZEL }),
    stage.pointOf({ clientX: innerWidth - BEZEL, clientY: innerHeight - BEZEL }),
  ];
  return roomAlong({ ...near, width: far.x - near.x, height: far.y - near.y }, from, heading);
}

export function followPointer(board: Board, cue: Cue): void {
  const { stage } = board;
  const fingers = new Map<number, Point>();
  let gesture: "pull" | "point" | "place" | "pinch" | null = null;
  const grasp = () => ({
    from: cue.from.peek(),
    heading: cue.heading.peek(),
    power: cue.power.peek(),
  });
  let before = grasp();
  let start: Point = { x: 0, y: 0 };

  const ball = (): Point => board.lens.peek().toScreen(cue.from.peek());
  const grip = (): number =>
    Math.max(GRIP, feelOf(board.picture.peek()).ballSize * board.lens.peek().scale * 0.75);
  const restore = (): void => {
    cue.heading.value = before.heading;
    cue.power.value = before.power;
    cue.place(before.from);
  };

  /** Takes back the drag under way, so that letting go does nothing. False if there is none. */
  function abandon(): boolean {
    if (gesture === null || gesture === "pinch") return false;
    batch(restore);
    gesture = null;
    return true;
  }

  function follow(point: Point): void {
    const lens = board.lens.peek();
    const centre = ball();
    const heading = Math.atan2(point.y - centre.y, point.x - centre.x) - lens.turn;
    if (gesture === "place") cue.place(lens.toCloth(point));
    else if (gesture === "point") cue.heading.value = heading;
    else if (gesture === "pull") {
      const pulled = gap(point, centre) - grip() * 0.6;
      if (pulled <= 0) return restore();
      cue.heading.value = heading + Math.PI;
      const room = roomToPull(stage, centre, heading + lens.turn) - grip() * 0.6;
      cue.setPower(pulled / Math.min(clamp(lens.scale * 420, 110, 200), Math.max(room, GRIP)));
    }
  }

  function pinch(moved: Point, was: Point, other: Point): void {
    const zoom = board.zoom.peek();
    const layout = board.layout.peek();
    const home = centreOf(layout.table);
    const { factor } = limitZoom(
      { ...zoom, factor: (zoom.factor * gap(moved, other)) / Math.max(1, gap(was, other)) },
      layout,
    );
    // The cloth between the fingers stays between them.
    const shift = (axis: "x" | "y"): number =>
      (moved[axis] + other[axis]) / 2 -
      home[axis] -
      ((was[axis] + other[axis]) / 2 - home[axis] - zoom[axis]) * (factor / zoom.factor);
    board.zoom.value = limitZoom({ factor, x: shift("x"), y: shift("y") }, layout);
  }

  // Where the screen is so small that it scrolls, a finger beside the table scrolls it. The browser
  // then cancels the pointer, which takes back the aim.
  stage.element.style.touchAction = "pan-x pan-y";
  stage.element.addEventListener("touchmove", (event) => {
    const onTable =
      gesture === "pull" || gesture === "pinch" || contains(board.layout.peek().table, start);
    if (gesture && onTable && event.cancelable) event.preventDefault();
  });
  stage.element.onpointerdown = (event) => {
    if (event.button !== 0) return;
    const point = stage.pointOf(event);
    const under = event.target instanceof Element ? event.target : stage.element;
    under.setPointerCapture(event.pointerId);
    start = point;
    fingers.set(event.pointerId, point);
    if (fingers.size > 1) {
      abandon();
      gesture = "pinch";
    } else if (cue.view.peek() && !under.matches('[data-spot^="plate"], [data-spot^="hand"]')) {
      before = grasp();
      gesture = cue.placing.peek() ? "place" : gap(point, ball()) <= grip() ? "pull" : "point";
      if (gesture !== "pull") follow(point);
    }
  };
  stage.element.onpointermove = (event) => {
    const was = fingers.get(event.pointerId);
    if (!was) return;
    // A second button of the mouse comes as a move, and not as a press.
    if (event.buttons > MAIN_BUTTON) abandon();
    const point = stage.pointOf(event);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, point);
    if (gap(point, start) > STILL) stage.element.setPointerCapture(event.pointerId);
    if (other) pinch(point, was, other);
    else batch(() => follow(point));
  };
  const release = (event: PointerEvent): void => {
    fingers.delete(event.pointerId);
    board.settledZoom.value = board.zoom.peek().factor;
    const onBall = gap(stage.pointOf(event), ball()) <= grip();
    if (event.type === "pointercancel" || (gesture === "pull" && onBall)) abandon();
    if (gesture === "pull") void cue.shoot();
    gesture = null;
  };
  stage.element.onpointerup = release;
  stage.element.onpointercancel = release;
  stage.element.oncontextmenu = (event) => event.preventDefault();
  stage.onKey(({ key }) => key === "Escape" && abandon());
}
