import "./Ending.css";
import saluteIcon from "lucide-static/icons/award.svg?raw";
import type { JSX } from "preact";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { PlayProps } from "#web/table/game.ts";
import { Outcome } from "#web/table/Outcome.tsx";
import type { Play } from "#web/table/play.ts";
import { PastSheets } from "#web/table/rounds.tsx";
import { Icon } from "#web/ui/Icon.tsx";
import type { Golf } from "../types.ts";
import { doubleLeaders, placings } from "./ranking.ts";
import { rounds } from "./rounds.tsx";
import { Standings } from "./Standings.tsx";
import { GolfAvatar } from "./Who.tsx";

function salute({ shown, names, text }: Play<Golf>): string | null {
  const leaders = doubleLeaders(shown.value).map((seat) => at(names.value, seat));
  return leaders.length > 0 ? text.panels.result.salute(leaders) : null;
}

/** The winning total, and by how much it won. */
function why({ shown }: Play<Golf>): string | null {
  if (shown.value.result?.ending !== "played") return null;
  const all = placings(shown.value, "total");
  const { total } = at(all, 0);
  const next = all.find((other) => other.total > total);
  return next
    ? t("The lowest total wins: {total, figure}, which is {lead} better than the next.", {
        total,
        lead: next.total - total,
      })
    : t("Everyone finished on {total, figure}.", { total });
}

export function Ending({ play }: PlayProps<Golf>): JSX.Element {
  const { view, result } = play.shown.value;
  const praise = salute(play);
  const winners = result?.winners.map((seat) => (
    <GolfAvatar key={seat} play={play} seat={seat} size={56} />
  ));
  const ledger = view.scoring && (
    <>
      <h3>{play.text.panels.sheet.title(view.hole)}</h3>
      <rounds.Scores play={play} view={view} />
      <PastSheets play={play} rounds={rounds} />
    </>
  );
  return (
    <Outcome class="golf-ending" winners={winners} why={why(play)} ledger={ledger}>
      <Standings play={play} />
      {praise && (
        <div class="golf-salute">
          <Icon svg={saluteIcon} />
          {praise}
        </div>
      )}
    </Outcome>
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
