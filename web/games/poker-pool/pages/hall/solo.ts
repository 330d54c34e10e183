/** Runs practice, or one challenge, at a table of the page's own, and keeps it through a reload. */
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import {
  type Challenge,
  starsOf,
  startChallenge,
} from "#shared/games/poker-pool/challenges/index.ts";
import pool from "#shared/games/poker-pool/index.ts";
import {
  type Practice,
  playPractice,
  startPractice,
  takeBallInHand,
  undo,
} from "#shared/games/poker-pool/practice.ts";
import type { Event } from "#shared/games/poker-pool/types.ts";
import type { Answer } from "#shared/protocol/client.ts";
import { seeded } from "#shared/random/random.ts";
import type { Result } from "#shared/result.ts";
import { stored } from "#web/device/storage.ts";
import { playerName } from "#web/identity.ts";
import { StagedTable } from "#web/screen/staged-table.ts";
import { stars } from "../../progress.ts";

const Action = v.union([v.picklist(["undo", "pickUp"]), pool.move]);
type Action = v.InferOutput<typeof Action>;

/** The table follows from its seed and what has been done since, so only those are kept. */
const SoloLog = v.object({
  challenge: v.optional(v.string()),
  seed: v.number(),
  actions: v.array(Action),
});
type SoloLog = v.InferOutput<typeof SoloLog>;

const kept = stored("poker-pool.solo", v.nullable(SoloLog), null, {
  area: "sessionStorage",
  portable: false,
});

function apply(
  practice: Practice,
  action: Action,
  seed: number,
): Result<{ practice: Practice; events?: Event[] }> {
  if (action === "undo") return { ok: true, practice: undo(practice) };
  if (action === "pickUp") return { ok: true, practice: takeBallInHand(practice) };
  return playPractice(practice, action, seeded(seed));
}

function replay({ challenge, seed, actions }: SoloLog): Practice {
  const first = challenge
    ? { state: startChallenge(challenge, seeded(seed)), past: [] }
    : startPractice(seeded(seed));
  return actions.reduce((practice, action, index) => {
    const next = apply(practice, action, seed + index + 1);
    return next.ok ? next.practice : practice;
  }, first);
}

const newLog = (challenge?: Challenge): SoloLog => ({
  challenge: challenge?.id,
  seed: Date.now() % 2 ** 31,
  actions: [],
});

export class Solo {
  readonly table = new StagedTable("poker-pool", pool, {}, [
    { name: playerName(), bot: null },
    { name: "", bot: null },
  ]);
  readonly challenge: Challenge | undefined;
  readonly practice: Signal<Practice>;

  #log: SoloLog;
  #moves = 0;

  constructor(challenge: Challenge | undefined) {
    const last = kept.peek();
    this.challenge = challenge;
    this.#log = last && last.challenge === challenge?.id ? last : newLog(challenge);
    this.practice = signal(replay(this.#log));
    this.table.onMove = (move) => this.act(v.parse(pool.move, move));
    this.#show(this.practice.peek());
  }

  restart(): void {
    this.#log = newLog(this.challenge);
    this.#show(replay(this.#log));
  }

  act(action: Action): Answer {
    const { challenge, seed, actions } = this.#log;
    const next = apply(this.practice.peek(), action, seed + actions.length + 1);
    if (!next.ok) return next;
    const won = starsOf(next.practice.state);
    if (challenge && won > (stars.peek()[challenge] ?? 0))
      stars.value = { ...stars.peek(), [challenge]: won };
    this.#log = { challenge, seed, actions: [...actions, action] };
    this.#show(next.practice, next.events);
    return { ok: true };
  }

  /** Without events it is another position, and a gap in the count of moves has that drawn at once. */
  #show(practice: Practice, events?: Event[]): void {
    const { state } = practice;
    kept.value = state.ending ? null : this.#log;
    this.practice.value = practice;
    this.#moves += events ? 1 : 2;
    this.table.show({
      seat: 0,
      phase: "playing",
      waitingOn: pool.waitingOn(state),
      turn: this.#moves,
      moves: this.#moves,
      view: pool.view(state, 0),
      events: events ?? [],
      by: events && 0,
    });
  }
}
