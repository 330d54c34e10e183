import "./Chart.css";
import type { JSX } from "preact";
import { figure } from "#shared/text/figures.ts";

export interface Series {
  name: string;
  colour: string;
  values: readonly number[];
}

/** Lines on one scale. The key gives each one's last value, so that colour is not the only guide. */
export function Chart({
  label,
  series,
}: {
  label: string;
  series: readonly Series[];
}): JSX.Element {
  const all = series.flatMap(({ values }) => values);
  const top = all.reduce((most, value) => Math.max(most, value), 0);
  const bottom = all.reduce((least, value) => Math.min(least, value), 0);
  const y = (value: number): number => 96 - (92 * (value - bottom)) / (top - bottom || 1);
  const points = (values: readonly number[]): string =>
    (values.length > 1 ? values : [...values, ...values])
      .map((value, index, { length }) => `${(100 * index) / (length - 1)},${y(value)}`)
      .join(" ");
  return (
    <figure class="chart figures">
      <div class="chart-scale">
        <span>{figure(top)}</span>
        <span>{figure(bottom)}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        <polyline points={points([0])} stroke="#ffffff30" />
        {series.map(({ name, colour, values }, index) => (
          <polyline
            key={name}
            points={points(values)}
            stroke={colour}
            stroke-dasharray={index > 1 ? `${2 * index} 4` : undefined}
          />
        ))}
      </svg>
      <figcaption>
        {series.map(({ name, colour, values }) => (
          <span key={name} style={{ borderColor: colour }}>
            <bdi>{name}</bdi> <b>{figure(values.at(-1) ?? 0)}</b>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
