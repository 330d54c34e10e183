import type { JSX } from "preact";
import type { PlayProps } from "#web/table/game.ts";
import type { Light } from "../types.ts";
import { Team } from "./Team.tsx";

export function Progress({ play }: PlayProps<Light>): JSX.Element {
  const { options, act, players } = play.shown.value.view;
  return (
    <>
      <span>{play.text.panels.progress(play.text.panels.run(options), act)}</span>
      {players.length > 1 && <Team play={play} />}
    </>
  );
}
