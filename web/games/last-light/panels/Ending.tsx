import "./Entry.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PERK_IDS, PERKS, WORLD_IDS, worldOf } from "#shared/games/last-light/content/index.ts";
import { scoreOf } from "#shared/games/last-light/counts.ts";
import { isRated } from "#shared/records/player-results.ts";
import type { PlayProps } from "#web/table/game.ts";
import type { Play } from "#web/table/play.ts";
import { daily, isScoredDaily, progress, recordRun } from "../progress.ts";
import type { Light } from "../types.ts";

export function Ending({ play }: PlayProps<Light>): JSX.Element {
  const { view, result } = play.shown.value;
  const { terms, panels } = play.text;
  const words = panels.summary;
  // Any run on this device earns sparks, a shared one too. Online, the table's record awards them.
  useLayoutEffect(() => {
    if (play.local && result && isRated(result)) recordRun(play.id, view);
  }, [play]);
  const { sparks, runs } = progress.value;
  const run = runs.at(-1)?.id === play.id ? runs.at(-1) : undefined;
  const crossed = (price: number): boolean =>
    price <= sparks && price > sparks - (run?.sparks ?? 0);
  const unlocked = [
    ...WORLD_IDS.filter((world) => crossed(worldOf(world).sparks)).map(
      (world) => terms.worlds[world].name,
    ),
    ...PERK_IDS.filter((perk) => crossed(PERKS[perk])).map((perk) => terms.perks[perk].name),
  ];
  const unscored =
    daily.value && view.options.daily === daily.value.date && !isScoredDaily(play.id);
  const figures = [
    [words.turns, view.turn],
    [words.act, view.act],
    [panels.stats.health, view.health],
    [panels.stats.light, view.light],
    [words.score, scoreOf(view)],
  ];
  return (
    <div class="light-list">
      {view.ending && <p>{terms.endings[view.ending]}</p>}
      <dl class="light-summary figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {unscored && <p class="dim">{panels.daily.unscored}</p>}
      {run && <p>{words.earned(run.sparks, sparks)}</p>}
      {unlocked.map((name) => (
        <strong key={name}>{words.unlocked(name)}</strong>
      ))}
    </div>
  );
}

export function resultText({ id, shown, text }: Play<Light>): string {
  const { view } = shown.value;
  return text.panels.summary.result(
    text.terms.worlds[view.options.world].name,
    view.ending === "won",
    scoreOf(view),
    isScoredDaily(id) ? view.options.daily : undefined,
  );
}
