import "./Progress.css";
import type { JSX } from "preact";
import { withDefaults } from "#shared/games/golf/options.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { PlayProps } from "#web/table/game.ts";
import { Milestone } from "#web/table/Milestone.tsx";
import type { Golf } from "../types.ts";
import { announcement } from "./recent.ts";

/** The hole, or the final turns that are left of it. Its banner lies on the bar, not the cards. */
export function Progress({ play }: PlayProps<Golf>): JSX.Element {
  const words = play.text.panels.progress;
  const { hole, options, turnsLeft, scoring } = play.shown.value.view;
  const news = scoring ? null : announcement.value;
  return (
    <>
      {turnsLeft ? (
        <Milestone
          urgent
          words={words.finalTurns(turnsLeft)}
          meaning={t("Someone has all six cards face up. After these turns, the hole is scored.")}
        />
      ) : (
        <Milestone
          words={words.hole(hole, withDefaults(options).holes)}
          meaning={t("A hole is one deal of the cards. The lowest total after the last one wins.")}
        />
      )}
      {news && (
        <p class="golf-banner">
          <strong>
            {words[news.knocked ? "knocked" : "wentOut"](at(play.names.value, news.seat))}
          </strong>
          {news.out && words.lastCall}
        </p>
      )}
    </>
  );
}
