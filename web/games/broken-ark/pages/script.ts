/** One deal, twice: three tricks alone, and then the whole board from its auction. */
import { type Card, suitOf } from "#shared/cards/cards.ts";
import { type Call, contractOf } from "#shared/games/broken-ark/auction.ts";
import game from "#shared/games/broken-ark/index.ts";
import type { Move } from "#shared/games/broken-ark/moves.ts";
import { playOf } from "#shared/games/broken-ark/tricks.ts";
import type { State } from "#shared/games/broken-ark/types.ts";
import { sortHand } from "#shared/kit/hands.ts";
import { t } from "#shared/text/message.ts";
import { AT_BUTTONS, atSpot } from "#web/table/lessons.ts";
import type { Tutorial } from "#web/table/tutorial.ts";

const HANDS: Card[][] = [
  ["AD", "KD", "QD", "JD", "TD", "9D", "8D", "7D", "6D", "5D", "AC", "3C", "QS"],
  ["9C", "8C", "6C", "2D", "AS", "KS", "9S", "7S", "AH", "KH", "JH", "9H", "8H"],
  ["KC", "TC", "4C", "2C", "3D", "JS", "8S", "5S", "3S", "5H", "4H", "3H", "2H"],
  ["QC", "JC", "7C", "5C", "4D", "TS", "6S", "4S", "2S", "QH", "TH", "7H", "6H"],
];
const CALLS: Call[] = ["1D", "pass", "pass", "pass", "pass"];
const PASS: Move = { type: "pass" };

const beforeBidding = (dealt: State): State => ({
  ...dealt,
  hands: HANDS.map((hand) => sortHand(hand)),
});

function afterBidding(dealt: State): State {
  const state = {
    ...beforeBidding(dealt),
    calls: CALLS,
    contract: contractOf(CALLS, dealt.dealer),
  };
  const play = playOf(state);
  return { ...state, ...play, phase: "play", due: [play.leader] };
}

const cards = (...played: Card[]): Move[] => played.map((card) => ({ type: "play", card }));
const play = (card: Card, otherwise?: string) => ({
  at: atSpot(`card ${card}`),
  task: { move: (): Move => ({ type: "play", card }), otherwise },
});
const atCall = (key: string): string => `.ark-box [aria-keyshortcuts="${key}" i]`;

export const script = (): Tutorial<State, Move> => ({
  game,
  options: { boards: 4 },
  others: ["Rook", "Robin", "Wren"],
  pages: [
    {
      position: afterBidding,
      say: t(
        "Your partner sits opposite. Together you try to win tricks: rounds of one card from each player.",
      ),
      at: atSpot("seat 2"),
      replies: cards("9C", "2C", "JC"),
    },
    {
      say: t(
        "Clubs were led, so you must play a club if you can. The highest wins: play your ace of clubs.",
      ),
      ...play("AC", t("The 3 would lose to the jack. Your ace wins.")),
    },
    {
      say: t(
        "The winner leads next. Your partner’s tricks count for you too, so lead your 3 of clubs.",
      ),
      ...play("3C"),
      replies: cards("6C", "KC", "7C", "4C", "QC"),
    },
    {
      say: t(
        "Out of clubs, you may play anything. Diamonds are trumps and beat other suits: play one.",
      ),
      at: atSpot("card 5D"),
      task: {
        move: () => ({ type: "play", card: "5D" }),
        allows: (move) => move.type === "play" && suitOf(move.card) === "D",
        otherwise: t("A spade cannot win a club trick. Any diamond can."),
      },
      replies: cards("8C"),
    },
    { say: t("Three tricks to your side. But who chose trumps? Back to the start of the deal.") },
    {
      position: beforeBidding,
      say: t(
        "A bid names trumps and promises its number plus six tricks. Bid 1♦: seven tricks, diamonds trumps.",
      ),
      at: `${atCall("d")}, ${atCall("b")}`,
      task: {
        move: () => ({ type: "bid", level: 1, strain: "D" }),
        otherwise: t("With ten diamonds you want them as trumps. Start low, with 1♦."),
      },
      replies: [PASS, PASS, PASS],
    },
    {
      say: t(
        "Cards in your own tricks score too. Q♠ costs 100, most hearts cost 10 to 40, and J♦ earns 100.",
      ),
      at: `${atSpot("card QS")}, ${atSpot("card JD")}`,
    },
    {
      say: t(
        "Detaining a card raises its value. You are sure to win J♦, so detain it face up, for 400.",
      ),
      at: atCall("t"),
      task: {
        move: () => ({ type: "detain", card: "JD", faceUp: true }),
        otherwise: t("Detain the jack of diamonds, face up."),
      },
      replies: [PASS, PASS, PASS],
    },
    {
      say: t("Four passes in a row end the bidding, and the last bid is the contract. Pass."),
      at: atCall("p"),
      task: { move: () => PASS },
      replies: cards("AS", "3S", "2S"),
    },
    {
      say: t(
        "An opponent’s ace is winning this trick. Drop your queen of spades on it: they lose 100.",
      ),
      ...play("QS"),
      replies: cards("KH", "2H", "QH"),
    },
    {
      say: t("Some tricks are better lost: these hearts cost 70. Throw away your 3 of clubs."),
      ...play("3C", t("A trump would win you those hearts. Lose the trick with your 3 of clubs.")),
      replies: cards("2D", "3D", "4D"),
    },
    {
      say: t("Now win this trick with your jack of diamonds, and its 400 are yours."),
      ...play("JD"),
    },
    {
      say: t("Nothing left can beat your cards. Press “The rest are mine”."),
      at: AT_BUTTONS,
      task: { move: () => ({ type: "claim" }) },
    },
    {
      say: t(
        "You kept your promise, and your cards add to it. A broken promise costs points. Press Ready.",
      ),
      at: AT_BUTTONS,
      task: { move: () => ({ type: "ready" }) },
    },
  ],
});
