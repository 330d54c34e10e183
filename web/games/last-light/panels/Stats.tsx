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
import { worldRules } from "#shared/games/last-light/text/lasting.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { PlayProps } from "#web/table/game.ts";
import { placed } from "#web/table/size.ts";
import { Told } from "#web/table/Told.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { GameIcon } from "../GameIcon.tsx";
import type { Layout } from "../layout.ts";
import { pictureOf, signOf } from "../pictures.ts";
import type { LastLight } from "../types.ts";
import { windowsFor } from "../windows.ts";
import { Finale, Keepsakes } from "./Drawers.tsx";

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
      <span class="light-stat-name">{name}</span> <b key={value}>{value}</b>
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

/** About how wide a counter is with its name beside its number, in the scene's pixels. */
const COUNTER_WIDTH = 105;

export function Stats({ play, layout }: PlayProps<LastLight> & { layout: Layout }): JSX.Element {
  const { terms, panels } = play.text;
  const words = panels.counters;
  const view = windowsFor(play).picture.value;
  const [open, setOpen] = useState<"finale" | "keepsakes" | null>(null);
  const close = (): void => setOpen(null);
  const own = at(view.players, seatOf(view));
  const { world } = view.options;
  const { beacon, gauge } = worldOf(view);
  const keepsakes = keepsakesOf(own);
  const carried = t("Traveller and relics");
  const way = [terms.worlds[world].line, ...worldRules(view)].join(" ");
  // Beside these are the Beacon, two signs and, where they share one line, the three vitals.
  const counters = countersOf(view);
  const crowded = (counters.length + (layout.oneLine ? 5 : 2)) * COUNTER_WIDTH > layout.stats.width;
  return (
    <div class="light-stats figures" data-one-line={layout.oneLine} style={placed(layout.stats)}>
      <ul class="light-vitals" data-stacked={crowded && layout.oneLine}>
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
      <ul class="light-counters" data-stacked={crowded}>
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
        {counters.map(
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
          act={() => setOpen("finale")}
        />
        {!gauge && (
          <li data-stat="world">
            <Told
              aria-label={terms.name(world)}
              tip={t("{name}: {help}", { name: terms.name(world), help: way })}
            >
              <GameIcon path={pictureOf(world)} />
            </Told>
          </li>
        )}
        {keepsakes.length > 0 && (
          <li data-stat="relic">
            <Told
              aria-label={carried}
              tip={t("Your traveller and relics. Press to see what each does.")}
              act={() => setOpen("keepsakes")}
            >
              <span class="light-held">
                {keepsakes.toReversed().map((id) => (
                  <GameIcon key={id} path={pictureOf(id)} />
                ))}
              </span>
            </Told>
          </li>
        )}
      </ul>
      {open === "finale" && (
        <Dialog title={t("The finale")} onClose={close}>
          <Finale play={play} />
        </Dialog>
      )}
      {open === "keepsakes" && (
        <Dialog title={carried} onClose={close}>
          <Keepsakes play={play} />
        </Dialog>
      )}
    </div>
  );
}
