/** Dragging a card: out of the hand to play it, or along the hand to move it. */
import type { Card } from "#shared/cards/cards.ts";
import { best } from "#shared/lists.ts";
import { speedScale } from "#web/device/settings.ts";
import { centreOf, type Point, type Rect } from "#web/stage/geometry.ts";
import type { Spots } from "#web/stage/spots.ts";
import type { Board } from "./board.ts";
import type { CardTypes } from "./game.ts";
import type { Hand, Held } from "./hand.ts";

/** A finger that strays less than this is tapping. */
const SLOP = 12;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

type InHand = Held & { box: Rect };

export function followDrags<Types extends CardTypes>(
  board: Board<Types>,
  hand: Hand<Types>,
  spots: Spots,
  reorders: boolean,
): void {
  const { stage } = board;
  const { element } = stage;
  let grip: { held: InHand; at: Point; pointer: number } | null = null;

  const inHand = (): InHand[] =>
    board.placed
      .peek()
      .flatMap(({ card, name, box, strip }) => (card && strip ? { card, name, box } : []));
  const glide = (change: () => void): void =>
    void board.cards.rearrange(stage.motion.aside(speedScale.peek()), change);
  const release = (): void => {
    grip = null;
    if (board.dragged.peek())
      glide(() => {
        board.dragged.value = null;
      });
  };

  function moveTo({ name, card }: Held, index: number): void {
    const others: Card[] = inHand().flatMap((each) => (each.name === name ? [] : each.card));
    glide(() => {
      hand.order.value = others.toSpliced(Math.max(0, index), 0, card);
    });
  }

  element.addEventListener("pointerdown", (event) => {
    const name = event.target instanceof HTMLElement ? event.target.dataset.spot : undefined;
    const held = inHand().find((each) => each.name === name);
    if (held && event.isPrimary && event.button === 0)
      grip = { held, at: stage.pointOf(event), pointer: event.pointerId };
  });

  element.addEventListener("pointermove", (event) => {
    if (grip?.pointer !== event.pointerId || event.buttons === 0) return;
    const { held, at } = grip;
    const { x, y } = stage.pointOf(event);
    if (!board.dragged.peek() && Math.hypot(x - at.x, y - at.y) < SLOP) return;
    // Taking the pointer from the card's button keeps the release from being a click as well.
    element.setPointerCapture(event.pointerId);
    const box = { ...held.box, x: held.box.x + x - at.x, y: held.box.y + y - at.y };
    board.dragged.value = { name: held.name, box };
  });

  element.addEventListener("pointerup", (event) => {
    if (grip?.pointer !== event.pointerId) return;
    const { held } = grip;
    const box = board.dragged.peek()?.box;
    grip = null;
    if (!box) return;
    const { x, y } = centreOf(box);
    if (y < board.layout.peek().hand.y) return void hand.put(held).then(release);
    const cards = inHand();
    const distance = (each: InHand): number =>
      Math.hypot(centreOf(each.box).x - x, centreOf(each.box).y - y);
    const nearest = cards.length > 0 ? best(cards, (each) => -distance(each)) : held;
    if (reorders && nearest.name !== held.name) moveTo(held, cards.indexOf(nearest));
    release();
  });

  element.addEventListener("pointercancel", release);

  stage.onKey(({ key, shiftKey }) => {
    if (key === "Escape") release();
    const cards = inHand();
    const index = cards.findIndex(({ name }) => name === spots.pointed.peek());
    const [held, step] = [cards[index], STEPS[key]];
    if (!reorders || !shiftKey || !held || !step) return false;
    moveTo(held, index + step);
    return true;
  });
}
