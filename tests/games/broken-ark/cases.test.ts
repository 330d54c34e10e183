/** Scores from a bridge library, and boards that people and robots really played. */
import { expect, test } from "vitest";
import { scoreBoard } from "#shared/games/broken-ark/scoring.ts";
import { trickScore } from "#shared/games/broken-ark/trick-score.ts";
import { sum } from "#shared/lists.ts";
import { readCases } from "#tests/games/cases.ts";
import { bid, playCards, start } from "./boards.ts";

const SEATS = [..."NESW"];

test("every value of bridge-scores.json", ({ skip }) => {
  const values = readCases("bridge-scores.json", skip).flatMap(({ scores, vulnerable, ...terms }) =>
    scores.map((score, tricks) => ({
      terms,
      tricks,
      score,
      ours: trickScore(terms, vulnerable, tricks),
    })),
  );
  const wrong = values.filter(({ score, ours }) => score !== ours);
  process.stdout.write(
    `Broken Ark: ${values.length - wrong.length} of ${values.length} scores agree.\n`,
  );
  expect(wrong.slice(0, 5)).toEqual([]);
});

function replay({ dealer, vulnerable, hands, calls, play }) {
  const first = SEATS.indexOf(dealer);
  const dealt = start({
    dealer: first,
    due: [first],
    vulnerable,
    hands: SEATS.map((seat) => hands[seat]),
  });
  // Bridge ends an auction on three passes, unless nobody has bid.
  const called = bid(dealt, calls.join(" "));
  const end = playCards(called.phase === "auction" ? bid(called, "P") : called, play);
  const { contract, tricks } = end.past[0];
  return {
    contract: contract && `${contract.level}${contract.strain}`,
    doubled: contract?.doubled ?? 0,
    declarer: SEATS[contract?.declarer] ?? null,
    tricks,
    score: sum(scoreBoard(end, end.options).trickParts.map(([, points]) => points)),
  };
}

test("every board of bridge-boards.json replays to its recorded result", ({ skip }) => {
  const boards = readCases("bridge-boards.json", skip);
  for (const [index, board] of boards.entries()) {
    const { contract, doubled, declarer, tricks, score } = board;
    expect(replay(board), `board ${index}`).toEqual({ contract, doubled, declarer, tricks, score });
  }
  process.stdout.write(`Broken Ark: all ${boards.length} boards agree.\n`);
});
