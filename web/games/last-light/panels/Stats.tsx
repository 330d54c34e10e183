/** The run's numbers: the three that always matter, then those of this world, the finale and relics. */
import "./Stats.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { worldOf } from "#shared/games/last-light/content/index.ts";
import {
  countersOf,
  keepsakesOf,
  lengthOf,
  needOf,
  seatOf,
} from "#shared/games/last-light/counts.ts";
import { helpOf, lineOf, worldRules } from "#shared/games/last-light/text/lasting.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { PlayProps } from "#web/table/game.ts";
import { Told } from "#web/table/Told.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { GameIcon } from "../GameIcon.tsx";
import { pictureOf, signOf } from "../pictures.ts";
import type { Light } from "../types.ts";
import { windowsFor } from "../windows.ts";
import { Finale } from "./Drawers.tsx";

interface CounterProps {
  id: string;
  icon: string;
  name: string;
  help: string;
  value: string | number;
  /** How full its bar is, from 0 to 1. */
  share?: number;
  act?(): void;
}

const Counter = ({ id, icon, name, help, value, share, act }: CounterProps): JSX.Element => (
  <li data-stat={id}>
    <Told tip={t("{name}: {help}", { name, help })} act={act} style={{ "--share": share }}>
      <GameIcon path={icon} />
      <span>{name}</span> <b key={value}>{value}</b>
    </Told>
  </li>
);

const SIGNS = {
  guards: "guard",
  freezes: "freeze",
  steals: "steal",
  edge: "edge",
  ward: "ward",
  coins: "coins",
};

export function Stats({ play, style }: PlayProps<Light> & { style: string }): JSX.Element {
  const { terms, panels } = play.text;
  const words = panels.counters;
  const view = windowsFor(play).picture.value;
  const [finale, setFinale] = useState(false);
  const own = at(view.players, seatOf(view));
  const { world } = view.options;
  const { beacon, gauge } = worldOf(view);
  const way = [terms.worlds[world].line, ...worldRules(view)].join(" ");
  return (
    <div class="light-stats figures" style={style}>
      <ul class="light-vitals">
        <Counter
          id="health"
          icon={signOf("heal")}
          {...words.health}
          value={`${view.health}/${view.maxHealth}`}
          share={view.health / view.maxHealth}
        />
        <Counter
          id="light"
          icon={signOf("light")}
          {...words.light}
          value={view.light}
          share={Math.min(1, view.light / lengthOf(view).light)}
        />
        <Counter id="energy" icon={signOf("energy")} {...words.energy} value={own.energy} />
      </ul>
      <ul class="light-counters">
        {gauge && (
          <Counter
            id="gauge"
            icon={pictureOf(world)}
            name={terms.gauges[world] ?? ""}
            help={way}
            value={`${own.gauge}/${gauge.limit}`}
            share={own.gauge / gauge.limit}
          />
        )}
        {countersOf(view).map(
          (id) =>
            id !== "gauge" && (
              <Counter key={id} id={id} icon={signOf(SIGNS[id])} {...words[id]} value={own[id]} />
            ),
        )}
        <Counter
          id="beacon"
          icon={signOf("beacon")}
          {...words.beacon}
          value={needOf(view, { id: 0, kind: beacon })}
          act={() => setFinale(true)}
        />
        {[...(gauge ? [] : [world]), ...keepsakesOf(own)].map((id) => (
          <li key={id} data-stat={id === world ? "world" : "relic"}>
            <Told
              aria-label={terms.name(id)}
              tip={t("{name}: {help}", {
                name: terms.name(id),
                help: id === world ? way : [lineOf(id), ...helpOf(id)].join(" "),
              })}
            >
              <GameIcon path={pictureOf(id)} />
            </Told>
          </li>
        ))}
      </ul>
      {finale && (
        <Dialog title={t("The finale")} onClose={() => setFinale(false)}>
          <Finale play={play} />
        </Dialog>
      )}
    </div>
  );
}
