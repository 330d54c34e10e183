import "./Ending.css";
import saluteIcon from "lucide-static/icons/award.svg?raw";
import type { JSX } from "preact";
import { at } from "#shared/lists.ts";
import type { PlayProps } from "#web/table/game.ts";
import type { Play } from "#web/table/play.ts";
import { Icon } from "#web/ui/Icon.tsx";
import type { Golf } from "../types.ts";
import { doubleLeaders, placings } from "./ranking.ts";
import { rounds } from "./rounds.tsx";
import { StandingsPanel } from "./Standings.tsx";

function salute({ shown, names, text }: Play<Golf>): string | null {
  const leaders = doubleLeaders(shown.value).map((seat) => at(names.value, seat));
  return leaders.length > 0 ? text.panels.result.salute(leaders) : null;
}

export function Ending({ play }: PlayProps<Golf>): JSX.Element {
  const { view } = play.shown.value;
  const praise = salute(play);
  return (
    <div class="golf-ending">
      {praise && (
        <p class="golf-salute">
          <Icon svg={saluteIcon} />
          {praise}
        </p>
      )}
      <StandingsPanel play={play} />
      {view.scoring && (
        <>
          <h3>{play.text.panels.sheet.title(view.hole)}</h3>
          <rounds.Scores play={play} view={view} />
        </>
      )}
    </div>
  );
}

export function resultText(play: Play<Golf>): string {
  const words = play.text.panels.result;
  const moment = play.shown.value;
  const lines = placings(moment, "total").map(({ place, seat, total, holesWon }) =>
    words.line(place, at(play.names.value, seat), total, holesWon),
  );
  return [words.heading(rounds.scored(moment.view)), ...lines, salute(play) ?? []]
    .flat()
    .join("\n");
}
