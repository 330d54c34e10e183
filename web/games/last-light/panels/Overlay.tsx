/** What stands round the two rows: the run's numbers, the team, and each window's arrows. */
import "./Overlay.css";
import backIcon from "lucide-static/icons/chevron-left.svg?raw";
import onIcon from "lucide-static/icons/chevron-right.svg?raw";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { seatOf } from "#shared/games/last-light/counts.ts";
import { sizeOf } from "#shared/games/last-light/piles.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { stageSize } from "#web/stage/least.ts";
import type { PlayProps } from "#web/table/game.ts";
import { placed } from "#web/table/size.ts";
import { Button } from "#web/ui/Button.tsx";
import { isAtBeacon } from "../danger.ts";
import { holderOf } from "../holder.ts";
import { FULL_FACE, type Layout, layOut, ROWS, type RowName } from "../layout.ts";
import { typeScale } from "../preferences.ts";
import { ROW_WINDOW_VISIBLE_LIMIT, rowWindowRangeLabel } from "../row-window.ts";
import { selectionFor } from "../selection.ts";
import type { LastLight } from "../types.ts";
import { windowsFor } from "../windows.ts";
import { Closeup } from "./Closeup.tsx";
import { Stats } from "./Stats.tsx";
import { Team } from "./Team.tsx";

type Placed = PlayProps<LastLight> & { layout: Layout };

function RowControls({ play, layout, row }: Placed & { row: RowName }): JSX.Element {
  const words = play.text.panels.rows;
  const windows = windowsFor(play);
  const cards = windows.places(row);
  const { start, end, overflows, canGoBack, canGoOn } = windows.of(row);
  const targets = selectionFor(play).targets.value;
  const holder = row === "hand" && holderOf(play, windows.picture.value.seat);
  const name = holder ? words.handOf(holder) : words[row];
  const view = windows.picture.value;
  const { drawPile, discards } = at(view.players, seatOf(view));
  const rest =
    row === "world"
      ? isAtBeacon(view)
        ? t("Stragglers keep coming")
        : t("{left} more in this act", { left: sizeOf(view.deck) })
      : t("{draw} to draw, {discards} discarded", {
          draw: sizeOf(drawPile),
          discards: sizeOf(discards),
        });
  const arrow = (side: "back" | "on"): JSX.Element => {
    const open = side === "back" ? canGoBack : canGoOn;
    const count = (side === "back" ? cards.slice(0, start) : cards.slice(end)).filter(
      (card) => card && targets.has(card.id),
    ).length;
    return (
      <Button
        class="light-arrow"
        style={placed(layout[row][side])}
        icon={side === "back" ? backIcon : onIcon}
        aria-label={words[side](name) + (count > 0 ? `, ${words.targets(count)}` : "")}
        aria-disabled={!open}
        onClick={() =>
          open
            ? windows.move(row, side === "back" ? -1 : 1, "page")
            : play.explain(t("The row has no more cards that way."))
        }
      >
        {count > 0 && <b class="light-count">{count}</b>}
      </Button>
    );
  };
  return (
    <>
      <p class="light-label" data-row={row} style={placed(layout[row].label)}>
        <span>
          {holder ? <strong class="ellipsis">{name}</strong> : name}
          <output>
            {rowWindowRangeLabel(start, cards.length, ROW_WINDOW_VISIBLE_LIMIT, words.range)}
          </output>
          {!view.ending && !(overflows && layout.card.width < FULL_FACE) && (
            <span class="light-rest">{rest}</span>
          )}
        </span>
      </p>
      {cards.length === 0 && (
        <p class="light-label" style={placed(layout[row].cards)}>
          <span>{words.empty[row]}</span>
        </p>
      )}
      {overflows && arrow("back")}
      {overflows && arrow("on")}
    </>
  );
}

export function Overlay({ play }: PlayProps<LastLight>): JSX.Element {
  const size = stageSize.value;
  const seats = play.shown.value.view.players.length;
  // Reading the size of type makes the browser work out every style, so it is not read at each move.
  const layout = useMemo(
    () => size && layOut(size, seats, typeScale()),
    [size?.width, size?.height, seats],
  );
  return (
    <div class="light-overlay">
      {layout && <Stats play={play} layout={layout} />}
      {layout && layout.team.height > 0 && <Team play={play} style={placed(layout.team)} />}
      {layout && ROWS.map((row) => <RowControls key={row} play={play} layout={layout} row={row} />)}
      {layout && layout.card.width < FULL_FACE && <Closeup play={play} sky={layout.sky} />}
    </div>
  );
}
