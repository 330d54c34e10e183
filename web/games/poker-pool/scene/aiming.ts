/** Whose cue is shown: the viewer's as they aim, or the opponent's as it is relayed. */
import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { cueOf } from "../../../../shared/games/poker-pool/aims.ts";
import { isAiming } from "../../../../shared/games/poker-pool/moves.ts";
import { LENGTH, type Point, WIDTH } from "../../../../shared/games/poker-pool/physics/table.ts";
import { speedScale } from "../../../device/settings.ts";
import { mix } from "../../../stage/geometry.ts";
import { EASE, type Script } from "../../../stage/motion.ts";
import type { Play } from "../../../table/play.ts";
import { cueFor } from "../cue.ts";
import type { Pool } from "../types.ts";
import type { Board } from "./board.ts";
import { Sight, type Stance } from "./sight.ts";

const RELAY_MS = 250;

const between = (least: number, most: number) =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const Relayed = v.object({
  from: v.tuple([between(0, LENGTH), between(0, WIDTH)]),
  heading: v.pipe(v.number(), v.finite()),
  power: between(0, 1),
});

export class Aiming {
  /** Someone else's cue. */
  readonly other = signal<Stance | null>(null);

  constructor(board: Board, play: Play<Pool>) {
    const { stage } = board;
    const cue = cueFor(play);
    const sight = new Sight(board);
    const own = computed((): Stance | null =>
      cue.view.value && !cue.placing.value
        ? { from: cue.from.value, heading: cue.heading.value, power: cue.power.value }
        : null,
    );
    stage.watch(() => sight.drawStick(own.value ?? this.other.value));
    stage.watch(() => {
      const inHand = cue.view.value && cue.placing.value ? cue.from.value : null;
      sight.drawPreview(cue.view.value ?? board.picture.value, own.value, inHand);
    });

    let timer: ReturnType<typeof setTimeout> | undefined;
    stage.watch(() => {
      if (!own.value || play.local) return;
      timer ??= setTimeout(() => {
        timer = undefined;
        if (own.peek()) play.signal(own.peek());
      }, RELAY_MS);
    });
    stage.onDestroy(() => clearTimeout(timer));
    stage.onDestroy(
      play.onSignal((seat, data) => {
        const { view } = play.shown.peek();
        const stance = v.safeParse(Relayed, data);
        const current = play.shown.peek().moves === play.latest.peek().moves;
        if (!stance.success || !current || seat !== view.shooter || !isAiming(view)) return;
        const from: Point = view.inHand ? stance.output.from : cueOf(view);
        void this.swing(
          stage.motion.aside(speedScale.peek()),
          { ...stance.output, from },
          RELAY_MS,
        );
      }),
    );
  }

  /** Moves the other cue to a stance, the short way round. It gives way to whatever comes next. */
  swing(script: Script, to: Stance, ms: number): Promise<void> {
    const start = this.other.peek() ?? { ...to, power: 0 };
    const turn = Math.atan2(
      Math.sin(to.heading - start.heading),
      Math.cos(to.heading - start.heading),
    );
    let last = start;
    this.other.value = start;
    return script.tween(
      ms,
      (share) => {
        if (this.other.peek() !== last) return;
        last = {
          from: to.from,
          heading: start.heading + turn * share,
          power: mix(start.power, to.power, share),
        };
        this.other.value = last;
      },
      EASE.inOut,
    );
  }
}
