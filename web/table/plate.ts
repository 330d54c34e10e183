import { computed, signal } from "@preact/signals";
import type { Seat } from "#shared/games/game.ts";
import { reducedMotion, speedScale } from "#web/device/settings.ts";
import { DEPTH, Drawing } from "#web/stage/drawing.ts";
import { between, type Rect } from "#web/stage/geometry.ts";
import type { Script } from "#web/stage/motion.ts";
import {
  avatarBox,
  clockArt,
  consideringArt,
  type PlateFacts,
  type PlatePlayer,
  plateArt,
} from "#web/stage/plate-art.ts";
import type { Stage } from "#web/stage/stage.ts";
import { type Portraits, portraitOf } from "#web/ui/faces.ts";
import { seatColour } from "#web/ui/tokens.ts";
import type { Play } from "./play.ts";

type Followed = Pick<Play, "latest" | "thinking" | "players" | "names">;

/** How often the clock's ring and the considering dots move on. */
const BEAT_MS = 300;
const CLOCK_STEPS = 60;

/** Who sits in a seat. It follows their name, presence, thinking and clock by itself. */
export class SeatPlate {
  readonly #plate: Drawing;
  readonly #facts = signal<(PlateFacts & { box: Rect }) | null>(null);
  readonly #portrait = signal<HTMLImageElement | null>(null);
  readonly #beat = signal(0);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(stage: Stage, table: Followed, seat: Seat, portraits?: Portraits) {
    this.#plate = new Drawing(stage, `plate ${seat}`, DEPTH.plates);
    const clock = new Drawing(stage, `clock ${seat}`, DEPTH.plates + 1);
    const dots = new Drawing(stage, `considering ${seat}`, DEPTH.plates + 2);
    stage.onDestroy(() => clearTimeout(this.#timer));
    const picture = computed(() => portraitOf(table.players.value[seat], portraits));
    stage.watch(() => this.#loadPortrait(picture.value));

    stage.watch(() => {
      if (!this.#facts.value) {
        for (const drawing of [this.#plate, clock, dots]) drawing.show(null);
        return;
      }
      const { box, ...facts } = this.#facts.value;
      this.#plate.show(plateArt(this.#shown(table, seat), facts), box);
    });

    stage.watch(() => {
      const box = this.#facts.value?.box;
      if (!box) return;
      const avatar = avatarBox(box);
      const beat = this.#beat.value;
      const thinking = table.thinking.value === seat;
      const { clocks, arrived } = table.latest.value;
      const running = clocks?.find((entry) => entry.seat === seat);
      const left = running ? (running.left - performance.now() + arrived) / running.total : 0;
      const steps = Math.min(CLOCK_STEPS, Math.ceil(left * CLOCK_STEPS));
      clock.show(left > 0 ? clockArt(steps, CLOCK_STEPS) : null, avatar);
      dots.show(
        thinking
          ? consideringArt(speedScale.value > 0 && !reducedMotion.value ? beat % 3 : 1)
          : null,
        avatar,
      );
      clearTimeout(this.#timer);
      const wait = thinking ? BEAT_MS : Math.max(BEAT_MS, (running?.total ?? 0) / CLOCK_STEPS / 4);
      if (thinking || left > 0) this.#timer = setTimeout(() => this.#beat.value++, wait);
    });
  }

  /** With no box, it is out of sight. */
  show(box: Rect | null, facts: PlateFacts): void {
    this.#facts.value = box && { ...facts, box };
  }

  /** Glides to where it rests. */
  travel(script: Script, from: Rect, ms: number): Promise<void> {
    const plate = this.#plate;
    return script.tween(ms, (share) =>
      plate.pose(share < 1 ? { box: between(from, plate.box, share) } : {}),
    );
  }

  #shown({ players, names }: Followed, seat: Seat): PlatePlayer {
    const player = players.value[seat];
    const bot = Boolean(player?.bot);
    return {
      name: names.value[seat] ?? "",
      colour: seatColour(seat),
      portrait: this.#portrait.value,
      bot,
      status: player?.standIn ? "stand-in" : bot || player?.present ? "here" : "away",
    };
  }

  #loadPortrait(address: string | undefined): void {
    if (!address) {
      this.#portrait.value = null;
      return;
    }
    const image = new Image();
    image.onload = () => {
      this.#portrait.value = image;
    };
    image.src = address;
  }
}
