/** A player who moves at random, repeats commands, and remembers all that the table said. */
import { setTimeout as sleep } from "node:timers/promises";
import type { AnyGame } from "#shared/games/game.ts";
import type { StateFrame } from "#shared/protocol/frames.ts";
import type { Random } from "#shared/random/random.ts";
import type { SocketClient } from "../socket-client.ts";

export interface Diary {
  /** Every state that arrived, in order, on whichever socket. */
  seen: StateFrame[];
  /** Every move that was acknowledged, in order. */
  confirmed: unknown[];
  repeats: number;
}

/** Plays until the game is over. It throws if the table falls silent first. */
export async function gamble(player: SocketClient, game: AnyGame, random: Random): Promise<Diary> {
  const diary: Diary = { seen: [], confirmed: [], repeats: 0 };
  player.onState = (state) => diary.seen.push(state);
  const stored: string[] = [];
  for (;;) {
    const { phase, view, turn } = await player.until(
      (state) => state.phase === "finished" || state.waitingOn.includes(state.seat ?? -1),
    );
    if (phase === "finished") return diary;
    const move = game.bots.random(view, random);
    if ((await player.client.send({ type: "move", move, turn })).ok) {
      diary.confirmed.push(move);
      stored.push(player.lastCommand);
    }
    const earlier = stored.at(-1 - random.below(3));
    if (earlier && random.below(5) === 0) {
      player.repeat(earlier);
      diary.repeats++;
    }
    await sleep(random.below(12));
  }
}
