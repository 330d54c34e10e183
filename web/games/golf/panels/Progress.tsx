import "./Progress.css";
import type { JSX } from "preact";
import { withDefaults } from "#shared/games/golf/options.ts";
import { at } from "#shared/lists.ts";
import type { PlayProps } from "#web/table/game.ts";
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
        <strong class="table-alert">{words.finalTurns(turnsLeft)}</strong>
      ) : (
        <span>{words.hole(hole, withDefaults(options).holes)}</span>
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
