/** Touch, swipe, wheel and keys. */
import { best } from "#shared/lists.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { centreOf } from "#web/stage/geometry.ts";
import { drawLine } from "#web/stage/line.ts";
import { ARROWS, Spots } from "#web/stage/spots.ts";
import type { Play } from "#web/table/play.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { describe, explain } from "../explain.ts";
import { ROWS, type RowName } from "../layout.ts";
import type { RowDirection } from "../row-window.ts";
import { selectionFor } from "../selection.ts";
import type { LastLight } from "../types.ts";
import type { Board } from "./board.ts";

const SWIPE = 40;
const WHEEL = 60;

const PAGING: Record<string, [RowName, RowDirection, "page" | "slot"]> = {
  "[": ["world", -1, "page"],
  "]": ["world", 1, "page"],
  "{": ["world", -1, "slot"],
  "}": ["world", 1, "slot"],
  ",": ["hand", -1, "page"],
  ".": ["hand", 1, "page"],
  "<": ["hand", -1, "slot"],
  ">": ["hand", 1, "slot"],
};

function followSwipes({ stage, layout, windows }: Board): void {
  const { element } = stage;
  const rowAt = (event: MouseEvent): RowName =>
    best(ROWS, (row) => -Math.abs(centreOf(layout.peek()[row].cards).y - stage.pointOf(event).y));
  let start: { x: number; row: RowName } | null = null;
  let swiped = false;
  let rolled = 0;
  element.style.touchAction = "pan-y";
  element.onpointerdown = (event) => {
    start = { x: event.clientX, row: rowAt(event) };
    swiped = false;
  };
  element.onpointerup = ({ clientX }) => {
    const moved = start ? start.x - clientX : 0;
    swiped = Math.abs(moved) >= SWIPE;
    if (start && swiped)
      windows.move(
        start.row,
        moved > 0 ? 1 : -1,
        Math.abs(moved) > layout.peek().card.width ? "page" : "slot",
      );
    start = null;
  };
  // A swipe that ends on the card where it began is not a touch on that card. A key's click has no detail.
  element.addEventListener(
    "click",
    (event) => swiped && event.detail > 0 && event.stopPropagation(),
    { capture: true },
  );
  element.onwheel = (event) => {
    rolled += event.deltaX + event.deltaY;
    if (Math.abs(rolled) < WHEEL) return;
    windows.move(rowAt(event), rolled > 0 ? 1 : -1, "slot");
    rolled = 0;
  };
}

export function control(board: Board, play: Play<LastLight>): void {
  const { stage, windows, shown } = board;
  const selection = selectionFor(play);
  const spots = new Spots(stage);
  const line = new Drawing(stage, "aim", DEPTH.effects);
  const press = (id: number): void => {
    windows.slide(() => windows.bringIntoView(id));
    selection.press(id);
  };

  stage.watch(() =>
    spots.set(
      shown.value.map(({ name, box, lit, ...thing }) => ({
        name,
        box,
        lit,
        label: describe(thing, windows.picture.value, play),
        // While a card is aimed, its targets say what it would do, and a tip would cover that.
        tip: selection.picked.value ? null : explain(thing, windows.picture.value, play),
        press: () => press(thing.card.id),
      })),
    ),
  );
  stage.watch(() => {
    const pointed = shown.value.find(({ name }) => name === spots.pointed.value);
    const source = shown.value.find(({ card }) => card.id === selection.aiming.value?.card.id);
    selection.pointed.value = pointed?.card.id ?? null;
    for (const each of shown.value)
      board.cards
        .get(each.name)
        ?.lift(
          (each === pointed && each.lit) ||
            each === source ||
            play.sending.value.some((move) => move.type === "play" && move.card === each.card.id),
        );
    const ends =
      source && pointed?.lit ? ([centreOf(source.box), centreOf(pointed.box)] as const) : null;
    drawLine(line, ends, { colour: COLOURS.amber, width: 4, alpha: 0.85 });
  });

  followSwipes(board);
  stage.onKey(({ key }) => {
    const paging = PAGING[key];
    const numbered = shown.peek().filter(({ row }) => row === "hand")[Number(key) - 1];
    if (paging) windows.move(...paging);
    else if (numbered) press(numbered.card.id);
    else if (key === "Escape") selection.cancel();
    else {
      // At a window's edge, an arrow first brings the next card in.
      const focused = shown.peek().find(({ name }) => name === spots.pointed.peek());
      const along = ARROWS[key]?.x;
      const edge = shown
        .peek()
        .filter(({ row }) => row === focused?.row)
        .at(along === 1 ? -1 : 0);
      if (focused && along && edge === focused)
        windows.move(focused.row, along > 0 ? 1 : -1, "slot");
      return spots.steer(key);
    }
    return true;
  }, Object.keys(PAGING));
}
