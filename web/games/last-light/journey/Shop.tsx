/** What sparks buy, and the feats that earn more. */
import "./Shop.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WORLD_IDS } from "#shared/games/last-light/content/index.ts";
import { FEATS, featOf, featProgress } from "#shared/games/last-light/feats.ts";
import { owns, UNLOCKS, type Unlock } from "#shared/games/last-light/progress.ts";
import { cardLine } from "#shared/games/last-light/text/describe.ts";
import { describeFeat } from "#shared/games/last-light/text/feats.ts";
import { helpOf, lineOf } from "#shared/games/last-light/text/lasting.ts";
import { terms } from "#shared/games/last-light/text/terms.ts";
import { t } from "#shared/text/message.ts";
import { Card, Tile } from "../Cards.tsx";
import { GameIcon } from "../GameIcon.tsx";
import { signOf } from "../pictures.ts";
import { progress } from "../progress.ts";
import { Purchase, shortfall } from "./Purchase.tsx";

const headings = (): Record<Unlock["sort"], string> => ({
  world: t("Worlds"),
  traveller: t("Travellers"),
  perk: t("Perks: bring one to each run"),
  card: t("Cards: they join the boons that you may be offered"),
  relic: t("Relics: they join those that you may find"),
});

function describe({ id, sort }: Unlock): { line: string; help?: string[] } {
  const world = WORLD_IDS.find((each) => each === id);
  if (world) return { line: terms.worlds[world].line };
  return sort === "card" ? { line: cardLine(id) } : { line: lineOf(id), help: helpOf(id) };
}

export function Ware({ unlock }: { unlock: Unlock }): JSX.Element {
  const { id, cost, sort } = unlock;
  const [asking, setAsking] = useState(false);
  const owned = owns(progress.value, id);
  const pressing = owned ? {} : { act: () => setAsking(true), barred: shortfall(cost) };
  const about = { name: terms.name(id), ...describe(unlock) };
  const price = (
    <span class="light-price">
      <GameIcon path={signOf(owned ? "cleared" : "spark")} />{" "}
      {owned ? t("Unlocked") : t("{cost, plural, one {# spark} other {# sparks}}", { cost })}
    </span>
  );
  return (
    <>
      {sort === "card" ? (
        <Card kind={id} {...pressing}>
          {price}
        </Card>
      ) : (
        <Tile picture={id} tone={sort} {...about} {...pressing}>
          {price}
        </Tile>
      )}
      {asking && <Purchase unlock={unlock} {...about} onClose={() => setAsking(false)} />}
    </>
  );
}

export const Shop = (): JSX.Element => (
  <div class="light-list" style="--card: 9rem">
    {Object.entries(headings()).map(([sort, heading]) => (
      <section key={sort} class="light-list">
        <h2>{heading}</h2>
        <div class={sort === "card" ? "light-cards" : "light-tiles"}>
          {UNLOCKS.filter((unlock) => unlock.sort === sort).map((unlock) => (
            <Ware key={unlock.id} unlock={unlock} />
          ))}
        </div>
      </section>
    ))}
  </div>
);

export function Feat({ id }: { id: string }): JSX.Element {
  const { goal, sparks } = featOf(id);
  const have = featProgress(progress.value, id);
  const { name, line } = describeFeat(id);
  return (
    <li class="light-feat" data-done={have === goal} style={{ "--share": have / goal }}>
      <GameIcon path={signOf(have === goal ? "cleared" : "spark")} />
      <p>
        <strong>{name}</strong> {line}{" "}
        <span class="light-price">
          {have === goal
            ? t("Done: +{sparks, plural, one {# spark} other {# sparks}}", { sparks })
            : t("{have} of {goal}, for {sparks, plural, one {# spark} other {# sparks}}", {
                have,
                goal,
                sparks,
              })}
        </span>
      </p>
    </li>
  );
}

export const Feats = (): JSX.Element => (
  <ul class="light-feats">
    {FEATS.map(({ id }) => (
      <Feat key={id} id={id} />
    ))}
  </ul>
);
