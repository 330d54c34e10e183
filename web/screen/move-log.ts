/** A game's moves in words: those that this page saw, and on request those that it missed. */
import { computed, signal } from "@preact/signals";
import type { Seat } from "#shared/games/game.ts";
import type { MoveReport, MovesFrame, StateFrame } from "#shared/protocol/frames.ts";

export interface LogLine {
  id: number;
  by: Seat;
  sentence: string;
}

interface LogPorts {
  describe(event: unknown): string | null;
  /** Some moves from this one on, counting from 0. Null when the table cannot be reached. */
  fetch(from: number): Promise<Pick<MovesFrame, "seat" | "moves"> | null>;
  /** Whether people share this screen, and one seat's list is not for the next. */
  secret(): boolean;
}

const RECENT_LINES = 40;

export class MoveLog {
  /** The lines of each move up to the one on screen. Undefined is a move that was missed. */
  readonly #moves = signal<readonly (LogLine[] | undefined)[]>([]);
  readonly lines = computed(() => this.#moves.value.flatMap((lines) => lines ?? []));
  /** The last few that happened in front of this page, for reading aloud. */
  readonly recent = signal<readonly LogLine[]>([]);

  readonly #ports: LogPorts;
  #seat: Seat | null = null;
  #lastId = 0;
  #asking = false;

  constructor(ports: LogPorts) {
    this.#ports = ports;
  }

  /** The lines of every move but the first `from`. Null while any of them is still to be fetched. */
  after(from: number): LogLine[] | null {
    const moves = this.#moves.value.slice(from);
    return moves.includes(undefined) ? null : moves.flatMap((lines) => lines ?? []);
  }

  /** Follows the screen, forwards or back. */
  record({ moves, by, events, seat }: Pick<StateFrame, "moves" | "by" | "events" | "seat">): void {
    const handedOver = seat !== this.#seat && this.#ports.secret();
    this.#seat = seat;
    if (handedOver || moves < this.#moves.peek().length) this.recent.value = [];
    const known = handedOver ? [] : this.#moves.peek();
    const next = Array.from({ length: moves }, (_, index) => known[index]);
    if (by !== undefined) {
      const lines = this.#write({ by, events });
      next[moves - 1] = lines;
      this.recent.value = [...this.recent.peek(), ...lines].slice(-RECENT_LINES);
    }
    this.#moves.value = next;
  }

  /** Fetches what was missed, a page at a time. */
  async complete(): Promise<void> {
    const from = this.#moves.peek().indexOf(undefined);
    if (from < 0 || this.#asking) return;
    this.#asking = true;
    const page = await this.#ports.fetch(from);
    this.#asking = false;
    if (!page || (page.seat !== this.#seat && this.#ports.secret())) return;
    // A table that has none to give is not asked again.
    const lost = page.moves.length === 0 ? [] : undefined;
    this.#moves.value = this.#moves.peek().map((lines, index) => {
      const move = page.moves[index - from];
      return lines ?? (move ? this.#write(move) : lost);
    });
    return this.complete();
  }

  #write({ by, events }: MoveReport): LogLine[] {
    return events
      .flatMap((event) => this.#ports.describe(event) ?? [])
      .map((sentence) => ({ id: ++this.#lastId, by, sentence }));
  }
}
