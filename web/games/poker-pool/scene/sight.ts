/** The cue, the guide to where a shot goes, and the marks round a ball in hand. */

import { vectorOf } from "#shared/games/poker-pool/aims.ts";
import { feelOf } from "#shared/games/poker-pool/feel.ts";
import { type Guidance, guideOf } from "#shared/games/poker-pool/guide.ts";
import type { Spin } from "#shared/games/poker-pool/physics/spin.ts";
import { HEAD_STRING, LENGTH, type Point, WIDTH } from "#shared/games/poker-pool/physics/table.ts";
import { prizeOf } from "#shared/games/poker-pool/pots.ts";
import type { View } from "#shared/games/poker-pool/types.ts";
import { range } from "#shared/lists.ts";
import { clamp } from "#shared/numbers.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { around } from "#web/stage/geometry.ts";
import type { Pen } from "#web/stage/pen.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import { type Lens, roomAlong } from "../layout.ts";
import type { Finish } from "../rivals.ts";
import { GOLD, IN_HAND, stickEndArt, trace, verdictArt } from "./art.ts";
import type { Board } from "./board.ts";
import { Sketch } from "./sketch.ts";

export interface Stance {
  from: Point;
  heading: number;
  /** Below 0 as the cue follows through, when it also fades. */
  power: number;
}

const STICK_SIZE = { length: 1050, width: 32 };
/** How far back the cue is drawn at full power. */
const DRAW = 260;
/** A cue is painted in so many lengths. */
const STICK_STEPS = 50;
export const FOLLOW_THROUGH = -0.25;

function paintGuide(pen: Pen, guide: Guidance, { toScreen, scale }: Lens, diameter: number): void {
  const width = clamp(scale * 6, 1.5, 3);
  const ink = (colour: string, dashes: number[] = []): void => {
    pen.setLineDash(dashes);
    pen.lineWidth = width + 2;
    pen.strokeStyle = "#00202855";
    pen.stroke();
    pen.lineWidth = width;
    pen.strokeStyle = colour;
    pen.stroke();
  };
  const follow = (path: Point[]): void =>
    trace(
      pen,
      path.map(toScreen).map(({ x, y }) => [x, y]),
    );
  const { x, y } = toScreen(guide.ghost);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  follow(guide.approach);
  ink("#fbf7eeb0");
  follow(guide.cue);
  ink(COLOURS.ivory, [width, width * 3]);
  follow(guide.object);
  ink(GOLD);
  pen.beginPath();
  pen.arc(x, y, Math.max(1, diameter * scale - width) / 2, 0, 2 * Math.PI);
  ink(COLOURS.ivory);
}

/** Dims the cloth that the cue ball may not be put on for a break. */
function paintBarred(pen: Pen, { toScreen }: Lens): void {
  const [from, to] = [toScreen([HEAD_STRING, 0]), toScreen([LENGTH, WIDTH])];
  pen.fillStyle = "#00141a55";
  pen.fillRect(from.x, from.y, to.x - from.x, to.y - from.y);
}

export class Sight {
  readonly #board: Board;
  readonly #stick: Drawing;
  readonly #guide: Sketch;
  readonly #barred: Sketch;
  readonly #inHand: Drawing;
  readonly #verdicts: Drawing[];

  constructor(board: Board) {
    const { stage } = board;
    this.#board = board;
    this.#stick = new Drawing(stage, "stick", DEPTH.effects);
    this.#guide = new Sketch(stage, DEPTH.marks + 2);
    this.#barred = new Sketch(stage, DEPTH.cloth + 1);
    this.#inHand = new Drawing(stage, "ball in hand", DEPTH.marks + 30);
    this.#verdicts = range(6).map((pocket) => new Drawing(stage, `verdict ${pocket}`, DEPTH.marks));
  }

  /** It fades out before it reaches a hand or a control, and with little room is drawn back less. */
  drawStick(stance: Stance | null, finish: Finish): void {
    if (!stance) return void this.#stick.show(null);
    const { toScreen, scale, turn, floor } = this.#board.lens.value;
    const { from, heading, power } = stance;
    const rest = feelOf(this.#board.picture.value).ballSize / 2 + 6;
    const room = roomAlong(floor, toScreen(from), heading + turn + Math.PI) / scale - rest;
    const drawn = power * Math.min(DRAW, room / 3);
    const steps = Math.round((STICK_STEPS * (room - drawn)) / STICK_SIZE.length);
    const size = { width: STICK_SIZE.length * scale, height: STICK_SIZE.width * scale };
    this.#stick.show(stickEndArt(finish, steps / STICK_STEPS), { x: 0, y: 0, ...size });
    const back = rest + drawn + STICK_SIZE.length / 2;
    const centre = toScreen([
      from[0] - Math.cos(heading) * back,
      from[1] - Math.sin(heading) * back,
    ]);
    const alpha = Math.min(1, 1 - power / FOLLOW_THROUGH);
    this.#stick.pose({ box: around(centre, size), turn: heading + turn, alpha });
  }

  drawGuide(view: View, stance: Stance | null, spin: Spin): void {
    const lens = this.#board.lens.value;
    const guide =
      stance &&
      guideOf(view, { from: stance.from, vector: vectorOf(stance.heading, stance.power), spin });
    this.#guide.show(guide && ((pen) => paintGuide(pen, guide, lens, feelOf(view).ballSize)));

    const ball = view.phase === "break" ? null : (guide?.ball ?? null);
    this.#verdicts.forEach((mark, pocket) => {
      const prize = ball === null ? null : prizeOf(view, { ball, pocket });
      const verdict = prize === "open" || prize === "wild" ? prize : prize ? "valid" : "invalid";
      mark.show(ball === null ? null : verdictArt(verdict), this.#board.verdictBox(pocket));
    });
  }

  drawInHand(view: View, spot: Point | null): void {
    const lens = this.#board.lens.value;
    const width = Math.max(48, feelOf(view).ballSize * lens.scale * 2.6);
    this.#inHand.show(
      spot && IN_HAND,
      around(lens.toScreen(spot ?? [0, 0]), { width, height: width }),
    );
    this.#barred.show(
      spot && view.inHand === "behindString" ? (pen) => paintBarred(pen, lens) : null,
    );
  }
}
