import type { JSX } from "preact";
import { lengthOf } from "#shared/games/last-light/counts.ts";
import { t } from "#shared/text/message.ts";
import type { PlayProps } from "#web/table/game.ts";
import { Milestone } from "#web/table/Milestone.tsx";
import type { LastLight } from "../types.ts";
import { Team } from "./Team.tsx";

export function Progress({ play }: PlayProps<LastLight>): JSX.Element {
  const { options, act, players } = play.shown.value.view;
  return (
    <>
      <Milestone
        words={play.text.panels.progress(play.text.panels.run(options), act)}
        meaning={t(
          "An act is a stretch of road, with its own hazards. The Beacon comes after act {acts}.",
          { acts: lengthOf({ options }).acts },
        )}
      />
      {players.length > 1 && <Team play={play} inBar />}
    </>
  );
}
