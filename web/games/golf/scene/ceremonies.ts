/** The longer animations: the deal, the tally, and the table turning to the next player. */
import type { Seat } from "#shared/games/game.ts";
import { POSITIONS } from "#shared/games/golf/grid.ts";
import type { View } from "#shared/games/golf/types.ts";
import { at, range, sum } from "#shared/lists.ts";
import { CARD_SOUNDS } from "#web/sound/cards.ts";
import { centreOf } from "#web/stage/geometry.ts";
import type { Script } from "#web/stage/motion.ts";
import { sparks } from "#web/stage/sparks.ts";
import { COLOURS } from "#web/ui/tokens.ts";
import type { Board } from "./board.ts";
import { COUNTING_ORDER, pictureOf } from "./picture.ts";
import { GOLF_SOUNDS } from "./sounds.ts";

const SHUFFLE_MS = 380;
const DEAL_MS = 1200;
/** With the last reveal and the winner's moment, this fits the rules' `REVEAL_SECONDS`. */
const COUNT_MS = 3200;
const BONUS_BEATS = 5;

const roundFrom = (first: Seat, seats: number): Seat[] =>
  range(seats).map((step) => (first + step) % seats);

export async function deal(board: Board, script: Script, to: View): Promise<void> {
  board.picture.value = pictureOf(to);
  const { stock } = board.piles;
  const order = roundFrom(to.dealer + 1, to.grids.length);
  const cards = POSITIONS.flatMap((position) => order.map((seat) => board.card(seat, position)));
  const beat = Math.min(70, DEAL_MS / cards.length);
  script.sound(CARD_SOUNDS.shuffle);
  await Promise.all([
    stock.pulse(script, SHUFFLE_MS),
    ...cards.flatMap((card, index) => {
      const delay = SHUFFLE_MS + index * beat;
      return [
        card.travel(script, stock.box, { ms: 280, delay, turn: -0.5, rise: 0.3 }),
        // The sound is part of the card's travel, and with no travel nothing waits for it.
        script.instant || script.wait(delay).then(() => script.sound(CARD_SOUNDS.deal)),
      ];
    }),
    board.topDiscard.travel(script, stock.box, {
      delay: SHUFFLE_MS + cards.length * beat,
      leaving: stock.art,
      rise: 1,
    }),
  ]);
}

/** Goes round the table from the finisher, counting each grid card by card and then its bonuses. */
export async function tally(
  board: Board,
  script: Script,
  to: View,
  winners: Seat[],
): Promise<void> {
  const { scoring = [], finisher = 0 } = to;
  // Each seat's cards, its bonuses, and a breath before the next.
  const beats = sum(scoring.map(({ steps }) => POSITIONS.length + steps.length * BONUS_BEATS + 1));
  const beat = Math.min(150, COUNT_MS / beats);
  let counted = scoring.map(() => 0);
  let due = 0;
  const counts: Promise<void>[] = [];
  // All are timed from the start, so that slow frames do not add up to a slow tally.
  const count = (seat: Seat, length: number, flourish: () => void): void => {
    counts.push(
      script.wait(due * beat).then(() => {
        counted = counted.with(seat, at(counted, seat) + 1);
        board.change({ scoring, counted, counting: seat });
        flourish();
      }),
    );
    due += length;
  };
  for (const seat of roundFrom(finisher, scoring.length)) {
    for (const position of COUNTING_ORDER) {
      count(seat, 1, () => {
        script.sound(CARD_SOUNDS.tick);
        void board.card(seat, position).pulse(script, 200);
      });
    }
    for (const { change } of at(scoring, seat).steps) {
      const sound = change < 0 ? GOLF_SOUNDS.bonus : GOLF_SOUNDS.penalty;
      count(seat, BONUS_BEATS, () => script.sound(sound));
    }
    due++;
  }
  await Promise.all([...counts, script.wait(due * beat)]);

  board.change({ totals: to.totals, counting: undefined });
  script.sound(CARD_SOUNDS.fanfare);
  await Promise.all(
    winners.map((seat) => {
      const { middle } = at(board.layout.value.seats, seat);
      return sparks(board.stage, script, centreOf(middle), middle.width * 0.8, COLOURS.amber);
    }),
  );
}

/** Brings another seat to the bottom, when one device is passed round. */
export async function turnTable(board: Board, script: Script, bottom: Seat): Promise<void> {
  if (bottom === board.bottom.value) return;
  const ms = 350;
  const before = board.layout.value.seats;
  const { grids, marked } = board.picture.value;
  board.change({ marked: marked.map(() => []) });
  board.bottom.value = bottom;
  await Promise.all(
    board.seats.flatMap(({ plate, cards }, seat) => [
      plate.travel(script, at(before, seat).plate, ms),
      ...cards.map((card, position) =>
        card.travel(script, at(at(before, seat).cards, position), { ms }),
      ),
    ]),
  );
  if (board.picture.value.grids === grids) board.change({ marked });
}
