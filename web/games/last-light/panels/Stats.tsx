import "./Stats.css";
import type { JSX } from "preact";
import { seatOf, sizeOf } from "#shared/games/last-light/counts.ts";
import type { View } from "#shared/games/last-light/types.ts";
import { at } from "#shared/lists.ts";
import type { PlayProps } from "#web/table/game.ts";
import { GameIcon } from "../GameIcon.tsx";
import signs from "../signs.icons.json";
import type { Light } from "../types.ts";
import { windowsFor } from "../windows.ts";

/** The run's numbers, each with its sign. */
export function statsOf(
  view: View,
): [keyof Light["text"]["panels"]["stats"], string, string | number][] {
  const own = at(view.players, seatOf(view));
  return [
    ["health", signs.heal, `${view.health}/${view.maxHealth}`],
    ["light", signs.light, view.light],
    ["energy", signs.energy, own.energy],
    ["guards", signs.guard, own.guards],
    ["freezes", signs.freeze, own.freezes],
    ["steals", signs.steal, own.steals],
    ["deck", signs.deal, sizeOf(view.deck)],
    ["drawPile", signs.draw, sizeOf(own.drawPile)],
    ["discards", signs.discards, sizeOf(own.discards)],
  ];
}

export function Stats({ play, style }: PlayProps<Light> & { style: string }): JSX.Element {
  const words = play.text.panels.stats;
  return (
    <ul class="light-stats figures" style={style}>
      {statsOf(windowsFor(play).picture.value).map(([name, sign, value], index) => (
        <li
          key={name}
          data-stat={name}
          data-main={index < 3}
          data-zero={value === 0}
          title={words[name]}
        >
          <GameIcon path={sign} />
          <b key={value}>{value}</b>
          <span class="light-stat-name">{words[name]}</span>
        </li>
      ))}
    </ul>
  );
}
