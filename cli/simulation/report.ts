/** A contest's results as text for a terminal. */
import type { AnyGame } from "#shared/games/game.ts";
import type { Contest, Results } from "./contest.ts";
import type { Estimate } from "./statistics.ts";

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
export const decimal = (value: number): string => value.toFixed(2);

export function withInterval({ value, interval }: Estimate, format = decimal): string {
  return interval ? `${format(value)} (${interval.map(format).join(" to ")})` : format(value);
}

function columns(rows: string[][]): string[] {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join("   ")
      .trimEnd(),
  );
}

export function report(game: AnyGame, { games, seed }: Contest, results: Results): string {
  const { teams, hands, tally } = results;
  const leadHeading = teams.length > 1 ? "Lead over the rest" : "";
  const lines = [
    `${game.title}: ${games} ${games === 1 ? "game" : "games"}, seed ${seed}. ` +
      `The ${game.bestScore} score is best. Brackets hold 95% intervals.`,
    "",
    ...columns([
      ["Bot", "Wins", "Mean score", leadHeading],
      ...teams.map(({ bots, winRate, score, lead }) => [
        bots.join(" + "),
        withInterval(winRate, percent),
        withInterval(score),
        lead ? withInterval(lead) : "",
      ]),
    ]),
  ];
  const perHand = teams.flatMap(({ bots, perHand: each }) =>
    each
      ? [[bots.join(" + "), withInterval(each.score), each.lead ? withInterval(each.lead) : ""]]
      : [],
  );
  if (hands)
    lines.push(
      "",
      ...columns([
        [hands === 1 ? "In 1 hand" : `In ${hands} hands`, "Points a hand", leadHeading],
        ...perHand,
      ]),
    );
  const counts = Object.entries(tally).map(([label, count]) => [`  ${label}`, decimal(count)]);
  if (counts.length > 0) lines.push("", "In a mean game", ...columns(counts));
  return lines.join("\n");
}
