import type { JSX } from "preact";
import { BEACON, boonsOf, worldOf } from "#shared/games/last-light/content/index.ts";
import { needIn, seatOf } from "#shared/games/last-light/counts.ts";
import type { Contents } from "#shared/games/last-light/types.ts";
import { at } from "#shared/lists.ts";
import type { PlayProps } from "#web/table/game.ts";
import { GameIcon } from "../GameIcon.tsx";
import type { Light } from "../types.ts";
import { CardEntry, HazardEntry } from "./Entry.tsx";
import { statsOf } from "./Stats.tsx";

/** What each pile holds, in no order, and the other players' hands. */
export function Piles({ play }: PlayProps<Light>): JSX.Element {
  const { view } = play.shown.value;
  const { terms, panels } = play.text;
  const own = at(view.players, seatOf(view));
  const listed = (contents: Contents): string[] =>
    Object.entries(contents).map(
      ([kind, count]) => terms.name(kind) + (count > 1 ? ` ×${count}` : ""),
    );
  const piles: [string, string[]][] = [
    ...view.players.flatMap(({ hand, ended }, seat): [string, string[]][] =>
      seat === seatOf(view)
        ? []
        : [
            [
              `${play.names.value[seat]} · ${panels.team[ended ? "ended" : "acting"]}`,
              hand.map(({ kind }) => terms.name(kind)),
            ],
          ],
    ),
    [panels.stats.deck, listed(view.deck)],
    [panels.stats.drawPile, listed(own.drawPile)],
    [panels.stats.discards, listed(own.discards)],
  ];
  return (
    <dl class="light-piles">
      {piles.map(([title, cards]) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd>{cards.join(", ") || panels.piles.empty}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The world's help page, made from its content. */
export function Guide({ play }: PlayProps<Light>): JSX.Element {
  const { view } = play.shown.value;
  const { world } = view.options;
  const words = play.text.panels.guide;
  return (
    <div class="light-list">
      <p>
        {play.text.terms.worlds[world].line} {words.beacon(needIn(view, BEACON))}
      </p>
      <ul class="light-key">
        {statsOf(view).map(([name, sign]) => (
          <li key={name}>
            <GameIcon path={sign} /> {play.text.panels.stats[name]}
          </li>
        ))}
      </ul>
      <h3>{words.hazards}</h3>
      <p class="dim">{words.legend}</p>
      {Object.keys(worldOf(world).hazards).map((kind) => (
        <HazardEntry key={kind} play={play} kind={kind} />
      ))}
      <h3>{words.boons}</h3>
      {boonsOf(world).map((kind) => (
        <CardEntry key={kind} play={play} kind={kind} />
      ))}
    </div>
  );
}
