/** Whose cue is shown: the viewer's as they aim, or the opponent's as it is relayed. */
import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { cueOf } from "#shared/games/poker-pool/aims.ts";
import { isAiming } from "#shared/games/poker-pool/moves.ts";
import { LENGTH, WIDTH } from "#shared/games/poker-pool/physics/table.ts";
import { speedScale } from "#web/device/settings.ts";
import { mix } from "#web/stage/geometry.ts";
import { EASE, type Script } from "#web/stage/motion.ts";
import type { Play } from "#web/table/play.ts";
import { cueFor } from "../cue.ts";
import { chosenCue } from "../progress.ts";
import { finishOf } from "../rivals.ts";
import type { PokerPool } from "../types.ts";
import type { Board } from "./board.ts";
import { FOLLOW_THROUGH, Sight, type Stance } from "./sight.ts";

const RELAY_MS = 250;
const STRIKE_MS = 70;

const between = (least: number, most: number) =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const Relayed = v.object({
  from: v.tuple([between(0, LENGTH), between(0, WIDTH)]),
  heading: v.pipe(v.number(), v.finite()),
  power: between(0, 1),
});

/** Tells the others of each change, and again when someone arrives or returns. */
function relay(
  { stage }: Board,
  play: Play<PokerPool>,
  stance: ReadonlySignal<Stance | null>,
): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  stage.watch(() => {
    if (!stance.value || play.players.value.length === 0) return;
    timer ??= setTimeout(() => {
      timer = undefined;
      if (stance.peek()) play.signal(stance.peek());
    }, RELAY_MS);
  });
  stage.onDestroy(() => clearTimeout(timer));
}

export class Aiming {
  /** Someone else's cue. */
  readonly other = signal<Stance | null>(null);
  /** Whether it follows a person's aim, and so is already near their shot. */
  followed = false;

  readonly #striking = signal<Stance | null>(null);

  constructor(board: Board, play: Play<PokerPool>) {
    const { stage } = board;
    const cue = cueFor(play);
    const sight = new Sight(board);
    const stance = computed(
      (): Stance | null =>
        cue.view.value && {
          from: cue.from.value,
          heading: cue.heading.value,
          power: cue.power.value,
        },
    );
    const own = computed(() => (cue.placing.value ? null : stance.value));
    stage.watch(() => {
      const { shooter, seat } = board.picture.value;
      const owner = shooter === seat ? chosenCue.value : play.players.value[shooter]?.bot;
      const held = cue.view.value ? own.value : (this.#striking.value ?? this.other.value);
      sight.drawStick(held, finishOf(owner));
    });
    stage.watch(() => {
      const view = cue.view.value ?? board.picture.value;
      sight.drawGuide(view, own.value, cue.spin.value);
      sight.drawInHand(view, cue.view.value && cue.placing.value ? cue.from.value : null);
    });
    stage.watch(() => {
      board.held.value = (stance.value ?? this.other.value)?.from ?? null;
    });
    if (!play.local) relay(board, play, stance);
    this.#follow(board, play);
  }

  /** The other's cue stands by the cue ball from the start of their turn, and then goes as they say. */
  #follow({ stage }: Board, play: Play<PokerPool>): void {
    // It is kept with its move, since it may arrive while the last shot is still being shown.
    const heard = signal<{ moves: number; stance: Stance } | null>(null);
    stage.onDestroy(
      play.onSignal((seat, data) => {
        const { view, moves } = play.latest.peek();
        const stance = v.safeParse(Relayed, data);
        if (stance.success && seat === view.shooter) heard.value = { moves, stance: stance.output };
      }),
    );
    stage.watch(() => {
      const { view, moves, phase } = play.shown.value;
      const told = heard.value?.moves === moves ? heard.value.stance : null;
      const theirs = phase === "playing" && isAiming(view) && view.seat !== view.shooter;
      untracked(() => {
        if (!theirs) this.other.value = null;
        if (!theirs || moves !== play.latest.value.moves) return;
        this.followed = told !== null;
        const from = view.inHand && told ? told.from : cueOf(view);
        const to = { heading: 0, power: 0, ...told, from };
        if (told) void this.swing(stage.motion.aside(speedScale.peek()), to, RELAY_MS);
        else this.other.value = to;
      });
    });
  }

  /** Drives the cue at the ball, and settles as its tip arrives. It then follows through and fades. */
  async strike(script: Script, stance: Stance): Promise<void> {
    const thrust = (from: number, to: number) => (share: number) => {
      const power = mix(from, to, share);
      this.#striking.value = share < 1 ? { ...stance, power } : null;
    };
    this.other.value = null;
    await script.tween(STRIKE_MS, thrust(stance.power, 0), (share) => share ** 2);
    void script.tween(320, thrust(0, FOLLOW_THROUGH));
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
          from: [mix(start.from[0], to.from[0], share), mix(start.from[1], to.from[1], share)],
          heading: start.heading + turn * share,
          power: mix(start.power, to.power, share),
        };
        this.other.value = last;
      },
      EASE.inOut,
    );
  }
}
