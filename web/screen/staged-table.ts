/** A table with nothing behind it, whose states the page supplies: for tutorials and replays. */
import { type Signal, signal } from "@preact/signals";
import type { AnyGame } from "#shared/games/game.ts";
import { sidesOf } from "#shared/games/seating.ts";
import type { Answer } from "#shared/protocol/client.ts";
import type { Order } from "#shared/protocol/commands.ts";
import type {
  MoveReport,
  MovesFrame,
  Player,
  StateFrame,
  TableFrame,
} from "#shared/protocol/frames.ts";
import { refuse } from "#shared/result.ts";
import { type TableSource, VACANT } from "./session.ts";

export class StagedTable implements TableSource {
  readonly local = false;
  readonly staged = true;
  readonly table: Signal<TableFrame>;
  readonly caption = signal<string | null>(null);
  /** Answers the viewer's moves, if they make any. */
  onMove: ((move: unknown) => Answer) | undefined;
  /** What every move did, for a page that knows. */
  moves: readonly MoveReport[] = [];
  sheets: unknown[] = [];

  readonly #followers = new Set<(frame: StateFrame) => void>();
  #newest: StateFrame | null = null;

  constructor(id: string, game: AnyGame, options: unknown, cast: Pick<Player, "name" | "bot">[]) {
    this.table = signal<TableFrame>({
      type: "table",
      id: "",
      game: id,
      options,
      seating: game.seating,
      sides: sidesOf(game, cast.length, options),
      privateHands: false,
      bots: [],
      settings: {
        listed: false,
        locked: false,
        openChat: false,
        clock: "off",
        hints: false,
        rotation: "turns",
      },
      quick: false,
      seats: cast.map((player) => ({ ...VACANT, ...player, present: true })),
      bench: [],
      watchers: 0,
      season: 1,
      gameNumber: 1,
      commitment: "",
      you: { host: false, seat: null, contributed: true, claiming: null },
    });
  }

  get playable(): boolean {
    return this.onMove !== undefined;
  }

  /** A frame one move after the last, and with a mover, is animated. Any other is drawn at once. */
  show(frame: Omit<StateFrame, "type" | "seq">): void {
    const next: StateFrame = { ...frame, type: "state", seq: (this.#newest?.seq ?? 0) + 1 };
    this.#newest = next;
    for (const follower of this.#followers) follower(next);
  }

  follow(follower: (frame: StateFrame) => void): () => void {
    if (this.#newest) follower(this.#newest);
    this.#followers.add(follower);
    return () => this.#followers.delete(follower);
  }

  async send(order: Order): Promise<Answer> {
    return order.type === "move" && this.onMove
      ? this.onMove(order.move)
      : refuse("table/not-seated");
  }

  async pastMoves(from: number): Promise<MovesFrame> {
    return { type: "moves", seat: null, from, moves: this.moves.slice(from), sheets: this.sheets };
  }

  signal(): void {}

  onSignal(): () => void {
    return () => {};
  }
}
