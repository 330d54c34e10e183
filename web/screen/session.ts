/** One game on one screen: turns a table's frames into the `Play` that a scene and panels read. */

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Seat } from "#shared/games/game.ts";
import type { GameText } from "#shared/games/words.ts";
import { range } from "#shared/lists.ts";
import type { Player, StateFrame, TableFrame } from "#shared/protocol/frames.ts";
import { isSame } from "#shared/same.ts";
import { seatNames } from "#shared/text/names.ts";
import { Connection } from "#web/connection/connection.ts";
import { settings, speedScale } from "#web/device/settings.ts";
import { CARD_SOUNDS } from "#web/sound/cards.ts";
import { playSound } from "#web/sound/sound.ts";
import type { GameTable } from "#web/table/game.ts";
import { actingView, type Moment, type Play, sharesDevice } from "#web/table/play.ts";
import { Playback } from "#web/table/playback.ts";
import { watchMove } from "#web/table/seen.ts";
import { explainRefusal, text } from "#web/text.ts";
import { gate } from "#web/ui/gate.ts";
import { pageHidden } from "#web/ui/sight.ts";
import { readingTime } from "#web/ui/toast.tsx";
import { HandOver } from "./handover.ts";
import { MoveLog } from "./move-log.ts";

/** All that the screen needs of a table. A connection is one; so is anything that replays one. */
export type TableSource = Pick<
  Connection,
  "local" | "follow" | "pastMoves" | "send" | "signal" | "onSignal"
> & {
  table: ReadonlySignal<TableFrame | null>;
  staged?: boolean;
  playable?: boolean;
  /** Whether a staged table's bots are seen to consider their moves, as real ones are. */
  considers?: boolean;
  /** Words for the codes with which this table alone refuses a move. */
  refusals?: Readonly<Record<string, string>>;
  /** What the status line says in place of the game's own prompt. */
  caption?: ReadonlySignal<string | null>;
};

/** Milliseconds. With its animation, a `normal` move fits the time that a turn clock allows it. */
const CONSIDERATION = { relaxed: 1300, normal: 650, quick: 150 };

export class Session {
  readonly game: GameTable;
  readonly play: Play;
  readonly playback: Playback;
  /** Only where people share this device and their hands are private. */
  readonly handOver: HandOver | null;
  /** Why the last touch did nothing. Each is a new object, so that a repeat is seen as one. */
  readonly note = signal<{ message: string } | null>(null);
  readonly log = new MoveLog({
    describe: (event) => this.play.text.words.event(event, this.play.names.peek()),
    fetch: (from) => this.source.pastMoves(from),
    secret: () => this.handOver !== null,
  });
  readonly source: TableSource;

  readonly #sending = signal<readonly unknown[]>([]);
  /** Since when, by `performance.now()`, the screen has offered the viewer's turn. Null if it does not. */
  #offeredAt: number | null = null;
  readonly #stopTimingOffers: () => void;
  readonly #stopFollowingSight: () => void;
  /** The seat that the table last spoke to. */
  #holder: Seat | null;
  #noteTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(source: TableSource, game: GameTable, gameText: GameText, first: StateFrame) {
    this.source = source;
    this.game = game;
    const players = seatedPlayers(source.table, first);
    this.playback = new Playback(stamp(first), {
      timeScale: () => speedScale.peek(),
      hidden: () => document.hidden,
      isBot: (seat) => {
        const player = players.peek()[seat];
        return player !== undefined && (player.bot !== null || player.standIn);
      },
      consideration: ({ view }) => {
        if ((source.staged && !source.considers) || game.paused?.(view)) return 0;
        const chosen = CONSIDERATION[settings.botPace.peek()];
        const timed = source.table.peek()?.settings.clock !== "off";
        return timed ? Math.min(chosen, CONSIDERATION.normal) : chosen;
      },
      passed: (moment) => this.log.record(moment),
    });
    this.play = {
      text: gameText,
      local: source.local,
      staged: source.staged ?? false,
      playable: source.playable ?? true,
      id: `${source.table.peek()?.id}/${source.table.peek()?.gameNumber}`,
      shown: this.playback.shown,
      latest: this.playback.latest,
      thinking: this.playback.thinking,
      players,
      names: computed(() => seatNames(players.value, text, gameText.characters)),
      sending: this.#sending,
      move: (move) => this.#move(move),
      sheets: async () => (await source.pastMoves(this.play.latest.peek().moves, true))?.sheets,
      explain: (message) => {
        this.playback.hurry();
        if (this.playback.lagging.peek() || this.#sending.peek().length > 0) return;
        playSound(CARD_SOUNDS.refuse);
        this.#explain(message);
      },
      signal: (data) => source.signal(data),
      onSignal: (listener) => source.onSignal(({ seat, data }) => listener(seat, data)),
    };
    const secret = sharesDevice(this.play) && source.table.peek()?.privateHands;
    this.handOver = secret && first.phase === "playing" ? new HandOver(this.playback) : null;
    this.#holder = first.seat;
    watchMove(this.play.id, first);
    this.#stopTimingOffers = this.#timeOffers();
    this.#stopFollowingSight = pageHidden.subscribe((hidden) => hidden && this.playback.catchUp());
  }

  /** Null where the page runs the table itself. */
  get connection(): Connection | null {
    return this.source instanceof Connection ? this.source : null;
  }

  receive(frame: StateFrame): void {
    // Between deals everyone is looking, and one person may say Ready for all.
    const passed = frame.seat !== this.#holder && !this.game.paused?.(frame.view);
    if (passed && !this.play.staged) gate.changeHands();
    this.#holder = frame.seat;
    watchMove(this.play.id, frame);
    (this.handOver ?? this.playback).push(stamp(frame));
  }

  close(): void {
    this.playback.stop();
    this.#stopTimingOffers();
    this.#stopFollowingSight();
    clearTimeout(this.#noteTimer);
  }

  #timeOffers(): () => void {
    const offer = computed(() => {
      const { seat, turn } = this.play.shown.value;
      return actingView(this.play) === null ? null : `${seat} ${turn}`;
    });
    return effect(() => {
      this.#offeredAt = offer.value === null ? null : performance.now();
      // Why a touch did nothing before this turn is no longer true.
      if (offer.value !== null) this.note.value = null;
    });
  }

  async #move(move: unknown): Promise<boolean> {
    this.playback.hurry();
    if (this.#offeredAt === null || this.handOver?.waiting) return false;
    const ahead = this.#sending.peek();
    const repeated = ahead.some((each) => isSame(each, move));
    if (!gate.claim(this.#offeredAt) || repeated) return false;
    this.#sending.value = [...ahead, move];
    this.note.value = null;
    const answer = await this.source.send({
      type: "move",
      move,
      turn: this.play.shown.peek().turn,
    });
    this.#sending.value = this.#sending.peek().filter((each) => each !== move);
    // A move that the viewer's own earlier one has overtaken was no mistake.
    if (!answer.ok && ahead.length === 0)
      this.#explain(
        explainRefusal(answer.error.code, {
          ...this.play.text.words.refusals,
          ...this.source.refusals,
        }),
      );
    return answer.ok;
  }

  #explain(message: string): void {
    this.note.value = { message };
    clearTimeout(this.#noteTimer);
    this.#noteTimer = setTimeout(() => {
      this.note.value = null;
    }, readingTime(message));
  }
}

const stamp = (frame: StateFrame): Moment => ({ ...frame, arrived: performance.now() });

/** Someone who leaves after the game frees their seat, but keeps their place in its result. */
function seatedPlayers(table: TableSource["table"], first: StateFrame): Play["players"] {
  const count = first.result?.scores.length ?? table.peek()?.seats.filter(Boolean).length ?? 0;
  const names: string[] = [];
  return computed(() =>
    range(count).map((seat) => {
      const player = table.value?.seats[seat];
      if (player?.name) names[seat] = player.name;
      return player ?? { ...VACANT, name: names[seat] ?? text.table.formerPlayer };
    }),
  );
}

export const VACANT: Player = {
  name: null,
  bot: null,
  host: false,
  present: false,
  standIn: false,
  conceding: false,
  wantsRematch: false,
  claimant: null,
};
