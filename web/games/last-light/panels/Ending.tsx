import "./Ending.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { scoreOf } from "#shared/games/last-light/counts.ts";
import { earnedBy, nearOf, nextRun, sparksOf } from "#shared/games/last-light/progress.ts";
import { isRated } from "#shared/records/player-results.ts";
import { t } from "#shared/text/message.ts";
import type { EndingProps } from "#web/table/game.ts";
import type { Play } from "#web/table/play.ts";
import { sayDay } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { landscapeArt } from "../art/landscape.ts";
import { beaconOf, nearnessOf } from "../danger.ts";
import { Feat, Ware } from "../journey/Shop.tsx";
import { Painted } from "../Painted.tsx";
import { daily, isScoredDaily, progress, recordRun } from "../progress.ts";
import type { LastLight } from "../types.ts";

const NEAR_SHOWN = 2;

/** What the run has earned, and what is now within reach. */
function Earnings({ play }: { play: Play<LastLight> }): JSX.Element | null {
  const earned = earnedBy(progress.value, play.id);
  if (!earned) return null;
  const near = nearOf(progress.value);
  return (
    <>
      {earned.difficulty !== null && (
        <strong>
          {t("Difficulty {level} is now open in this world.", { level: earned.difficulty })}
        </strong>
      )}
      {earned.feats.length > 0 && (
        <ul class="light-feats">
          {earned.feats.map((id) => (
            <Feat key={id} id={id} />
          ))}
        </ul>
      )}
      <h3>{t("Within reach")}</h3>
      <div class="light-cards light-near">
        {near.unlocks.slice(0, NEAR_SHOWN).map((unlock) => (
          <Ware key={unlock.id} unlock={unlock} />
        ))}
      </div>
      <ul class="light-feats">
        {near.feats.slice(0, NEAR_SHOWN).map(({ id }) => (
          <Feat key={id} id={id} />
        ))}
      </ul>
      <a class="button button-secondary" href="/games/last-light/journey">
        {t("All worlds, unlocks and feats")}
      </a>
    </>
  );
}

export function Ending({ play, playNext }: EndingProps<LastLight>): JSX.Element {
  const { view, result } = play.shown.value;
  const { terms, panels } = play.text;
  const words = panels.summary;
  // Any run on this device earns sparks, a shared one too. Online, the table's record awards them.
  useLayoutEffect(() => {
    if (play.local && result && isRated(result)) recordRun(play.id, view);
  }, [play]);
  const won = view.ending === "won";
  const earned = earnedBy(progress.value, play.id);
  const unscored =
    daily.value && view.options.daily === daily.value.date && !isScoredDaily(play.id);
  const next = nextRun(progress.value, view);
  const figures = [
    [words.act, view.act],
    [words.turns, view.turn],
    [words.score, scoreOf(view)],
  ];
  return (
    <div class="light-list">
      <div class="light-outcome">
        <Painted
          class="light-vista"
          art={landscapeArt(view.options.world, {
            night: !won,
            beacon: beaconOf(view),
            nearness: won ? 1 : nearnessOf(view),
          })}
        />
        <p>
          {view.ending && <strong>{terms.endings[view.ending]}</strong>}
          <span class="figures">{figures.map((figure) => figure.join(" ")).join(" · ")}</span>
        </p>
      </div>
      {unscored && <p class="dim">{panels.daily.unscored}</p>}
      <div class="light-earned">
        {earned && <p>{words.earned(earned.sparks, sparksOf(progress.value))}</p>}
        {playNext && (
          <Button onClick={() => playNext(next)}>
            {t("Next run: {run}", {
              run: panels.run(next),
            })}
          </Button>
        )}
      </div>
      <Earnings play={play} />
    </div>
  );
}

export function resultText({ id, shown, text }: Play<LastLight>): string {
  const { view } = shown.value;
  return text.panels.summary.result(
    text.panels.run(view.options),
    view.ending === "won",
    scoreOf(view),
    view.options.daily && isScoredDaily(id) ? sayDay(view.options.daily) : undefined,
  );
}
