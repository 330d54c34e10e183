/** Each lesson is a real position, played under the real rules. */
import type { Point } from "#shared/games/poker-pool/physics/table.ts";
import type { Event, Pocket, PoolState, State } from "#shared/games/poker-pool/types.ts";
import { range } from "#shared/lists.ts";
import type { Pool } from "../types.ts";

export interface Lesson {
  name: keyof Pool["text"]["tutorial"]["lessons"];
  position: Partial<PoolState>;
  /** What must happen to pass. */
  goal: Event["type"];
}

const MAPPED: Pocket[] = ["S", "wild", "H", "D", "wild", "C"];
const RACING = { pockets: MAPPED, racing: true };

const lying = (balls: Record<number, Point>): PoolState["balls"] =>
  range(16).map((ball) => balls[ball] ?? null);

export const LESSONS: readonly Lesson[] = [
  {
    name: "aim",
    goal: "registered",
    position: { ...RACING, balls: lying({ 0: [1300, 520], 13: [1740, 200] }) },
  },
  { name: "map", goal: "mapped", position: { balls: lying({ 0: [1250, 440], 12: [1720, 780] }) } },
  {
    name: "valid",
    goal: "registered",
    position: { ...RACING, hands: [["9H"], []], balls: lying({ 0: [1350, 450], 9: [1760, 760] }) },
  },
  {
    name: "five",
    goal: "registered",
    position: {
      ...RACING,
      hands: [["9H", "9D", "KS", "4C"], []],
      balls: lying({ 0: [900, 620], 14: [985, 200] }),
    },
  },
  {
    name: "discard",
    goal: "discarded",
    position: {
      ...RACING,
      hands: [["9H", "9D", "9S", "KS", "4C"], []],
      balls: lying({ 0: [1300, 520], 13: [1740, 200] }),
    },
  },
  {
    name: "stand",
    goal: "ended",
    position: {
      ...RACING,
      hands: [
        ["9H", "9D", "9S", "KS", "KH"],
        ["AS", "AD", "7C", "2H"],
      ],
      balls: lying({ 0: [1300, 520], 7: [1740, 200] }),
    },
  },
];

export const stateOf = (racked: State, { position }: Lesson): State => ({
  ...racked,
  phase: "shot",
  shooter: 0,
  inHand: null,
  ...position,
});
