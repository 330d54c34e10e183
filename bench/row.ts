/** One measured figure beside its target. */
export interface Row {
  name: string;
  value: number;
  unit: string;
  target: number;
  better: "lower" | "higher";
  /** Makes a "higher" target into a band. */
  most?: number;
  note?: string;
}

export const atMost = (
  name: string,
  value: number,
  unit: string,
  target: number,
  note?: string,
): Row => ({ name, value, unit, target, better: "lower", note });

export const holds = ({ value, target, better, most = Infinity }: Row): boolean =>
  better === "lower" ? value <= target : value >= target && value <= most;

export const figure = (value: number): string =>
  value.toLocaleString("en", { maximumFractionDigits: value >= 100 ? 0 : value >= 1 ? 2 : 3 });

export function percentile(samples: readonly number[], rank: number): number {
  const found = samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * rank) / 100) - 1];
  if (found === undefined) throw new Error("Nothing was measured.");
  return found;
}

export const median = (samples: readonly number[]): number => percentile(samples, 50);

function describeTarget({ target, most, better }: Row): string {
  if (most) return `${figure(target)} to ${figure(most)}`;
  return target === Infinity ? "none" : `${better === "lower" ? "≤" : "≥"} ${figure(target)}`;
}

/** A Markdown table, so that it can go into the docs as it is. */
export function makeTable(rows: readonly Row[]): string {
  const header = ["", "Figure", "Target", "Ratio", "Holds", "Note"];
  const body = rows.map((row) => [
    row.name,
    `${figure(row.value)} ${row.unit}`,
    describeTarget(row),
    [0, Infinity].includes(row.target) ? "" : (row.value / row.target).toFixed(2),
    holds(row) ? "yes" : "NO",
    row.note ?? "",
  ]);
  const widths = header.map((_, column) =>
    Math.max(...[header, ...body].map((cells) => cells[column]?.length ?? 0)),
  );
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`;
  return [header, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}
