/** The cue, and the preview of where a shot goes as far as its first contact. */

import { vectorOf } from "#shared/games/poker-pool/aims.ts";
import { feelOf } from "#shared/games/poker-pool/feel.ts";
import { film } from "#shared/games/poker-pool/physics/film.ts";
import type { Point } from "#shared/games/poker-pool/physics/table.ts";
import { prizeOf } from "#shared/games/poker-pool/pots.ts";
import { CUE } from "#shared/games/poker-pool/spots.ts";
import type { View } from "#shared/games/poker-pool/types.ts";
import { at, range } from "#shared/lists.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { around } from "#web/stage/geometry.ts";
import { drawLine } from "#web/stage/line.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { ringArt, STICK, verdictArt } from "./art.ts";
import type { Board } from "./board.ts";

export interface Stance {
  from: Point;
  heading: number;
  power: number;
}

const STICK_SIZE = { length: 900, width: 26 };
/** How far back the cue is drawn at full power. */
const DRAW = 260;

export class Sight {
  readonly #board: Board;
  readonly #stick: Drawing;
  readonly #lines: Drawing[];
  readonly #ring: Drawing;
  readonly #verdicts: Drawing[];

  constructor(board: Board) {
    const drawing = (name: string, layer: number): Drawing =>
      new Drawing(board.stage, name, DEPTH.marks + layer);
    this.#board = board;
    this.#stick = drawing("stick", 20);
    this.#lines = [drawing("cue line", 1), drawing("object line", 1)];
    this.#ring = drawing("ghost", 2);
    this.#verdicts = range(6).map((pocket) => drawing(`verdict ${pocket}`, 3));
  }

  drawStick(stance: Stance | null): void {
    const { toScreen, scale, turn } = this.#board.lens.value;
    const size = { width: STICK_SIZE.length * scale, height: STICK_SIZE.width * scale };
    this.#stick.show(stance && STICK, { x: 0, y: 0, ...size });
    if (!stance) return;
    const { from, heading, power } = stance;
    const back =
      feelOf(this.#board.picture.value).ballSize / 2 + 6 + power * DRAW + STICK_SIZE.length / 2;
    const centre = toScreen([
      from[0] - Math.cos(heading) * back,
      from[1] - Math.sin(heading) * back,
    ]);
    this.#stick.pose({ box: around(centre, size), turn: heading + turn });
  }

  /** With no stance, a ring marks the ball in hand if there is one. */
  drawPreview(view: View, stance: Stance | null, inHand: Point | null): void {
    const paths = stance
      ? film(
          view.balls.with(CUE, stance.from),
          { vector: vectorOf(stance.heading, stance.power) },
          feelOf(view),
        ).paths
      : [];
    const [start, contact] = paths[CUE] ?? [];
    const aimed = contact?.kind === "ball" ? contact.other : null;
    const [hit, onward] = aimed === null ? [] : (paths[aimed] ?? []);
    this.#line(0, start?.point, contact?.point, 0.55);
    this.#line(1, hit?.point, onward?.point, 0.9);

    const { toScreen, scale } = this.#board.lens.value;
    const ringed = inHand ?? contact?.point;
    const width = feelOf(view).ballSize * scale * (inHand ? 1.9 : 1);
    const art = ringArt(inHand ? COLOURS.amber : "#fbf7eec0");
    this.#ring.show(
      ringed ? art : null,
      around(toScreen(ringed ?? [0, 0]), { width, height: width }),
    );

    this.#verdicts.forEach((mark, pocket) => {
      const prize = aimed === null ? null : prizeOf(view, { ball: aimed, pocket });
      const verdict = prize === "open" || prize === "wild" ? prize : prize ? "valid" : "invalid";
      const shown = aimed !== null && view.phase !== "break";
      mark.show(shown ? verdictArt(verdict) : null, this.#board.pocketBox(pocket, 66, "rail"));
    });
  }

  #line(index: number, from: Point | undefined, to: Point | undefined, alpha: number): void {
    const { toScreen } = this.#board.lens.value;
    const ends = from && to ? ([toScreen(from), toScreen(to)] as const) : null;
    drawLine(at(this.#lines, index), ends, { colour: COLOURS.ivory, width: 2, alpha });
  }
}
