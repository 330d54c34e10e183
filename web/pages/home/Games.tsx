import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { range } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { visits } from "#web/device/visits.ts";
import { games } from "#web/games/index.ts";
import { findGames, recentGames } from "./finding.ts";
import { GameTile } from "./GameTile.tsx";

const MOST_SEATS = Math.max(...Object.values(games).map(({ seating }) => seating.max));
const LENGTHS = [0, 10, 20, 30];

interface FilterProps {
  label: string;
  values: number[];
  name(value: number): string;
  onChange(value: number): void;
}

const Filter = ({ label, values, name, onChange }: FilterProps): JSX.Element => (
  <select
    class="input"
    aria-label={label}
    onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}
  >
    {values.map((value) => (
      <option key={value} value={value}>
        {name(value)}
      </option>
    ))}
  </select>
);

export function Games(): JSX.Element {
  // Read once, so that no tile moves under a finger.
  const [recent] = useState(() => recentGames(visits.peek()));
  const [people, setPeople] = useState(0);
  const [minutes, setMinutes] = useState(0);
  const found = findGames(games, recent, { people, minutes });
  return (
    <section class="home-games" aria-label={t("Games")}>
      <div class="home-filters">
        <Filter
          label={t("How many are playing?")}
          values={range(MOST_SEATS + 1)}
          name={(count) =>
            t("{count, plural, =0 {Any group size} =1 {Just me} other {# of us}}", { count })
          }
          onChange={setPeople}
        />
        <Filter
          label={t("For how long?")}
          values={LENGTHS}
          name={(most) => (most > 0 ? t("Up to {most} min", { most }) : t("Any length"))}
          onChange={setMinutes}
        />
      </div>
      <ul>
        {found.map(([game, entry]) => (
          <GameTile key={game} game={game} entry={entry} recent={recent.includes(game)} />
        ))}
      </ul>
      <p class="dim" role="status">
        {found.length === 0 &&
          t(
            "No game is that short for so many. Allow longer, and choose a short preset at the table.",
          )}
      </p>
    </section>
  );
}
