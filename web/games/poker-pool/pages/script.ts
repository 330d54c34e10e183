/** Four pots, the coach's scratch and third miss, and a Stand. */
import type { Card } from "#shared/cards/cards.ts";
import game from "#shared/games/poker-pool/index.ts";
import { LEAST_POWER, type Move } from "#shared/games/poker-pool/moves.ts";
import { lengthOf, type Point } from "#shared/games/poker-pool/physics/table.ts";
import { lying } from "#shared/games/poker-pool/spots.ts";
import type { Pocket, PoolState, State } from "#shared/games/poker-pool/types.ts";
import { t } from "#shared/text/message.ts";
import { AT_BUTTONS, atSpot } from "#web/table/lessons.ts";
import type { Task, Tutorial } from "#web/table/tutorial.ts";

const MAPPED: Pocket[] = ["S", "wild", "H", "D", "wild", "C"];
const POWER = 0.4;

/** The cue ball in line with another ball and the pocket behind it. */
type Line = readonly [cue: Point, ball: Point];
const TO_HEARTS: Line = [
  [1400, 600],
  [1800, 200],
];
const TO_CORNER: Line = [
  [1400, 400],
  [1800, 800],
];
const TO_STAR: Line = [
  [1000, 650],
  [1000, 220],
];

function along([[fromX, fromY], [toX, toY]]: Line): Point {
  const scale = POWER / lengthOf(toX - fromX, toY - fromY);
  return [(toX - fromX) * scale, (toY - fromY) * scale];
}
const shoot = (line: Line): Move => ({ type: "shoot", vector: along(line) });

const setOut =
  (ball: number, [cue, point]: Line, rest: Partial<PoolState> = {}) =>
  (racked: State): State => ({
    ...racked,
    phase: "shot",
    shooter: 0,
    inHand: null,
    pockets: MAPPED,
    racing: true,
    balls: lying({ 0: cue, 2: [400, 700], [ball]: point }),
    ...rest,
  });

const pot = (move: Move, succeeded: (after: State) => boolean): Task<State, Move> => ({
  move: () => move,
  allows: ({ type }) => type === "shoot",
  succeeded: (after) => after.shooter === 0 && succeeded(after),
  otherwise: t("Not quite. Line the guide up with the pocket, and shoot gently."),
});
const scored = ({ turn }: State): boolean => turn === "scoring";
const anyLike = (move: Move): Task<State, Move> => ({
  move: () => move,
  allows: ({ type }) => type === move.type,
});

const atPot = (ball: number, pocket: number): string =>
  `[data-spot="ball ${ball}"], ${atSpot(`pocket ${pocket}`)}`;

const FOUR: Card[] = ["9H", "9D", "KS", "4C"];

export const script = (): Tutorial<State, Move> => ({
  game,
  options: {},
  others: [t("Coach")],
  pages: [
    {
      position: (racked) =>
        setOut(13, TO_HEARTS, { pockets: racked.pockets, racing: false })(racked),
      say: t(
        "Pot balls to build a poker hand. Drag back from the white ball, away from the king, and let go.",
      ),
      at: atPot(13, 2),
      task: pot(shoot(TO_HEARTS), ({ phase }) => phase === "suit"),
    },
    {
      say: t(
        "The ball is the rank, and the pocket is the suit. This pocket has none yet: choose one.",
      ),
      task: anyLike({ type: "suit", suit: "H" }),
    },
    {
      say: t(
        "The king is in your hand. Once four pockets have suits, the other two become wild pockets.",
      ),
      at: atSpot("hand 0"),
    },
    {
      position: setOut(14, TO_STAR, { hands: [FOUR, []] }),
      say: t(
        "Stars mark wild balls and wild pockets. Pot the one in the other, and take any card you like.",
      ),
      at: atPot(14, 1),
      task: pot(shoot(TO_STAR), ({ phase }) => phase === "wild"),
    },
    {
      say: t("Choose your card. You hold two nines, so a third would be good."),
      task: anyLike({ type: "wild", card: "9S" }),
    },
    {
      say: t("Five cards make a hand. You can go on potting to improve it."),
      at: atSpot("hand 0"),
    },
    {
      position: setOut(13, TO_HEARTS, { hands: [[...FOUR, "9S"], []] }),
      say: t(
        "Pot the king in the hearts pocket. In spades it would be wasted, since you hold that card.",
      ),
      at: atPot(13, 2),
      task: pot(shoot(TO_HEARTS), ({ phase }) => phase === "discard"),
    },
    {
      say: t("A sixth card means that one must go. Discard the 4 of clubs for a full house."),
      task: anyLike({ type: "discard", card: "4C" }),
    },
    {
      say: t("A turn that takes no card is a miss. The three rings beside each name count them."),
      at: atSpot("plate"),
    },
    {
      position: setOut(12, [TO_HEARTS[0], TO_CORNER[1]], {
        hands: [["KH"], []],
        turn: "scoring",
        misses: [0, 1],
      }),
      say: t(
        "After taking a card you may shoot again, or stop while you are safe. Press End turn.",
      ),
      at: AT_BUTTONS,
      task: { move: () => ({ type: "endTurn" }) },
      replies: [shoot(TO_HEARTS)],
    },
    {
      say: t(
        "Potting the white is a scratch: a miss, and you get ball in hand. Place it anywhere, and pot the queen.",
      ),
      at: '[data-spot="ball 12"]',
      task: pot({ type: "shoot", from: TO_CORNER[0], vector: along(TO_CORNER) }, scored),
    },
    {
      say: t("The coach has two misses in a row. Press End turn, and see if there is a third."),
      at: AT_BUTTONS,
      task: { move: () => ({ type: "endTurn" }) },
      replies: [{ type: "shoot", vector: [-2 * LEAST_POWER, 0] }],
    },
    {
      say: t(
        "Three misses in a row lose the rack, whatever the cards. Taking a card clears your misses.",
      ),
      at: atSpot("plate 1"),
    },
    {
      position: setOut(7, TO_HEARTS, {
        hands: [
          ["9H", "9D", "9S", "KS", "KH"],
          ["AS", "AD", "7C", "2H"],
        ],
      }),
      say: t(
        "Happy with your five cards? Press Stand. Your opponent gets three turns to beat them.",
      ),
      at: AT_BUTTONS,
      task: { move: () => ({ type: "stand" }) },
      replies: [shoot(TO_HEARTS)],
    },
    {
      say: t("When both hold five cards, the better hand wins. Your full house beats two pair."),
      at: atSpot("hand"),
    },
  ],
});
