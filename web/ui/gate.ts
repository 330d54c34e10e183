/**
 * The one gate between every pointer or key and the page. It hears each event before anything else
 * does, and keeps back a gesture's tail, so no control, dialog or scene needs a guard of its own.
 */
import { Gesture, isSameTarget, type Press } from "./gesture.ts";

/** How far, in CSS pixels, the second of a double tap strays from the first. */
const STRAY = 24;
const CONTROLS = "button, a, input, select, textarea, summary, label";
const LAYERS = "dialog, [popover]";

interface Touch extends Press {
  x: number;
  y: number;
  /** Where the control under it was. */
  box: DOMRect | undefined;
  lit: boolean;
}

interface Stroke extends Press {
  key: string;
}

let pointer: Gesture<Touch> | null = null;
/** That pointer's last press, until it has been given as a click. */
let pressed: Touch | null = null;
/** Where that pointer last went down or came up. */
let place = { x: 0, y: 0 };
let keyboard: Gesture<Stroke> | null = null;
let newest: Gesture | null = null;
/** The last event that the page was given, and the gesture that it is part of. */
let admitted: { event: Event; gesture: Gesture; mayMove: boolean } | null = null;

const isLit = (element: EventTarget | null): boolean =>
  !(element instanceof Element && element.closest('[aria-disabled="true"]'));

/** A key's repeat may steer, and a control that is not lit may be picked up or say why not. No more. */
function mayMove(event: Event, gesture: Gesture): boolean {
  if (event instanceof KeyboardEvent) return !event.repeat;
  return (
    event.type !== "click" || (isLit(event.target) && (gesture !== pointer || pointer.first.lit))
  );
}

export const gate = {
  /** Starts guarding the page. It must be the first to listen. */
  install(): void {
    guard("pointerdown", pointerDown);
    guard("mousedown", () => (pressed ? pointer : null));
    guard("pointerup", pointerUp);
    guard("click", click);
    guard("keydown", keyDown);
    guard("keyup", keyUp);
  },

  /**
   * Spends the present gesture on a move that has been on screen since `offeredAt`. False if the
   * gesture began before that, has done something already, or is not one that makes moves.
   */
  claim(offeredAt: number): boolean {
    // Outside an input event there is no gesture to judge, as when a timer plays an only card.
    if (!admitted || admitted.event.eventPhase === Event.NONE) return true;
    const { gesture, mayMove } = admitted;
    return gesture.spend() && mayMove && gesture.first.at >= offeredAt;
  },

  /** The device is now someone else's, so what its last holder was doing is over. */
  changeHands(): void {
    pointer?.changeHands();
    keyboard?.changeHands();
  },
};

/** `judge` names the gesture that an event is part of, or null to let it by regardless. */
function guard<Type extends keyof WindowEventMap>(
  type: Type,
  judge: (event: WindowEventMap[Type]) => Gesture | null,
): void {
  const listen = (event: WindowEventMap[Type]): void => {
    // The page's own clicks, on a file input or a download, are nobody's finger.
    const gesture = event.isTrusted ? judge(event) : null;
    if (!gesture) return;
    if (gesture.ignored) {
      event.stopImmediatePropagation();
      event.preventDefault();
    } else admitted = { event, gesture, mayMove: mayMove(event, gesture) };
  };
  addEventListener(type, listen, { capture: true });
}

/** A button that is given other words is another button. A count or an icon inside it may change. */
function targetOf(element: EventTarget | null): Press["target"] {
  const inside = element instanceof Element ? element : null;
  const control = inside?.closest(CONTROLS);
  const words = [...(control?.childNodes ?? [])].filter((node) => node instanceof Text);
  return [control ?? inside?.closest(LAYERS), words.map(({ data }) => data).join("")];
}

function isInPlace({ box }: Touch, x: number, y: number): boolean {
  const onControl = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  return onControl || Math.hypot(x - place.x, y - place.y) <= STRAY;
}

function pointerDown(event: PointerEvent): Gesture | null {
  // A second finger joins the first, to pinch.
  if (!event.isPrimary) return null;
  const { clientX: x, clientY: y, timeStamp: at } = event;
  const under = document.elementFromPoint(x, y);
  const box = under?.closest(CONTROLS)?.getBoundingClientRect();
  const touch = { at, x, y, box, lit: isLit(under), target: targetOf(under) };
  if (pointer?.lastsAt(at) && isInPlace(pointer.first, x, y)) pointer.again(touch);
  else pointer = new Gesture(touch);
  pressed = touch;
  place = { x, y };
  newest = pointer;
  return pointer;
}

function pointerUp({ clientX: x, clientY: y, timeStamp }: PointerEvent): Gesture | null {
  pointer?.release(timeStamp);
  place = { x, y };
  // Whatever is being dragged must hear that it was let go.
  return pointer?.ignored ? null : pointer;
}

function click({ timeStamp, target }: MouseEvent): Gesture {
  // A screen reader clicks with no press before it.
  if (!newest?.lastsAt(timeStamp)) return new Gesture({ at: timeStamp, target: [] });
  if (newest === pointer && pressed) {
    // A browser gives a tap to whatever lies there at the release. It may also give it to a control
    // just beside the finger, so what is under the finger is asked too.
    const met = [target, document.elementFromPoint(pressed.x, pressed.y)].map(targetOf);
    const { target: before } = pressed;
    pointer.ignored ||= !met.some((now) => isSameTarget(before, now));
    pressed = null;
  }
  return newest;
}

function keyDown({ key, repeat, timeStamp: at }: KeyboardEvent): Gesture {
  // Enter and Space press what has the focus. Any other key speaks to the dialog on top.
  const presses = key === "Enter" || key === " ";
  const layer = [...document.querySelectorAll("dialog[open]")].at(-1);
  const stroke = { at, key, target: [layer, ...(presses ? targetOf(document.activeElement) : [])] };
  const soon = newest === keyboard && keyboard?.lastsAt(at);
  if (keyboard?.first.key === key && (repeat || soon)) keyboard.again(stroke);
  else keyboard = new Gesture(stroke);
  // A browser presses a button again for each repeat of Enter.
  keyboard.ignored ||= repeat && key === "Enter";
  newest = keyboard;
  return keyboard;
}

function keyUp({ key, timeStamp }: KeyboardEvent): Gesture | null {
  if (keyboard?.first.key !== key) return null;
  keyboard.release(timeStamp);
  return keyboard.ignored ? null : keyboard;
}
