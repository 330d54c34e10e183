import "./Drawers.css";
import type { JSX } from "preact";
import { boonsOf, hazardsOf, isBeacon, worldOf } from "#shared/games/last-light/content/index.ts";
import { keepsakesOf, needOf, seatOf } from "#shared/games/last-light/counts.ts";
import { type Contents, contentsOf } from "#shared/games/last-light/piles.ts";
import { glossesOf } from "#shared/games/last-light/text/glossary.ts";
import {
  difficultyLines,
  helpOf,
  lineOf,
  worldRules,
} from "#shared/games/last-light/text/lasting.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { PlayProps } from "#web/table/game.ts";
import { landscapeArt } from "../art/landscape.ts";
import { Card, HazardCard, Tile } from "../Cards.tsx";
import { Painted } from "../Painted.tsx";
import type { LastLight } from "../types.ts";
import { Kind } from "./Kind.tsx";

/** What each pile holds, in no order, and the other players' hands. */
export function Piles({ play }: PlayProps<LastLight>): JSX.Element {
  const { view } = play.shown.value;
  const { panels } = play.text;
  const own = at(view.players, seatOf(view));
  const piles: [string, Contents][] = [
    ...view.players.flatMap(({ hand, ended }, seat): [string, Contents][] =>
      seat === seatOf(view)
        ? []
        : [
            [
              `${play.names.value[seat]} · ${panels.team[ended ? "ended" : "acting"]}`,
              contentsOf(hand.map(({ kind }) => kind)),
            ],
          ],
    ),
    [t("Hazards left in this act"), view.deck],
    [t("Draw pile"), own.drawPile],
    [t("Discard pile"), own.discards],
  ];
  return (
    <dl class="light-piles">
      {piles.map(([title, contents]) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd>
            {Object.keys(contents).length === 0 && panels.piles.empty}
            {Object.entries(contents).map(([kind, count]) => (
              <Kind
                key={kind}
                play={play}
                kind={kind}
                row={contents === view.deck ? "world" : "hand"}
              >
                {play.text.terms.name(kind) + (count > 1 ? ` ×${count}` : "")}
              </Kind>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The world's Beacon, before it comes. */
export function Finale({ play }: PlayProps<LastLight>): JSX.Element {
  const { view } = play.shown.value;
  const kind = worldOf(view).beacon;
  return (
    <div class="light-finale">
      <HazardCard kind={kind} view={view} />
      <div>
        <p>
          {t("It comes after the last act, and needs {need}. Clear it to win.", {
            need: needOf(view, { id: 0, kind }),
          })}
        </p>
        <ul class="dim">
          {glossesOf(kind, "hazard").map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </div>
    </div>
  );
}

/** The viewer's traveller and relics. */
export function Keepsakes({ play }: PlayProps<LastLight>): JSX.Element {
  const { view } = play.shown.value;
  const own = at(view.players, seatOf(view));
  return (
    <div class="light-tiles">
      {keepsakesOf(own).map((id) => (
        <Tile
          key={id}
          tone={id === own.traveller ? "traveller" : "relic"}
          picture={id}
          name={play.text.terms.name(id)}
          line={lineOf(id)}
        >
          <small class="dim">{helpOf(id).join(" ")}</small>
        </Tile>
      ))}
    </div>
  );
}

/** The world's help page, made from its content. */
export function Guide({ play }: PlayProps<LastLight>): JSX.Element {
  const { view } = play.shown.value;
  const { world, difficulty } = view.options;
  const { terms } = play.text;
  const words = play.text.panels.guide;
  const rules = [terms.worlds[world].line, ...worldRules(view), ...difficultyLines(difficulty)];
  return (
    <div class="light-list" style="--card: 8.5rem">
      <Painted class="light-vista" art={landscapeArt(world)} />
      <p>{rules.join(" ")}</p>
      <Keepsakes play={play} />
      <h3>{t("The finale")}</h3>
      <Finale play={play} />
      <h3>{words.hazards}</h3>
      <p class="dim">{words.legend}</p>
      <div class="light-cards">
        {hazardsOf(view).map(
          (kind) => !isBeacon(kind) && <HazardCard key={kind} kind={kind} view={view} />,
        )}
      </div>
      <h3>{words.boons}</h3>
      <div class="light-cards">
        {boonsOf(view).map((kind) => (
          <Card key={kind} kind={kind} />
        ))}
      </div>
    </div>
  );
}
