import type { JSX } from "preact";
import { freeSuits } from "#shared/games/poker-pool/pots.ts";
import type { PlayProps } from "#web/table/game.ts";
import type { Pool } from "../types.ts";

export function Progress({ play }: PlayProps<Pool>): JSX.Element {
  const words = play.text.panels.progress;
  const { view } = play.shown.value;
  if (view.stand && !view.ending)
    return <strong class="table-alert">{words.stand(view.stand.turnsLeft)}</strong>;
  if (view.phase === "break") return <span>{words.break}</span>;
  return <span>{view.racing ? words.racing : words.mapping(4 - freeSuits(view).length)}</span>;
}
