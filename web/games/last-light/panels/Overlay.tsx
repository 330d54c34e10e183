/** What stands round the two rows: the run's numbers, the team, and each window's arrows. */
import "./Overlay.css";
import backIcon from "lucide-static/icons/chevron-left.svg?raw";
import onIcon from "lucide-static/icons/chevron-right.svg?raw";
import type { JSX } from "preact";
import type { PlayProps } from "#web/table/game.ts";
import { placed, useSize } from "#web/table/size.ts";
import { Button } from "#web/ui/Button.tsx";
import { holderOf } from "../holder.ts";
import { type Layout, layOut, ROWS, type RowName } from "../layout.ts";
import { rowWindowRangeLabel } from "../row-window.ts";
import { selectionFor } from "../selection.ts";
import type { Light } from "../types.ts";
import { cardsIn, windowsFor } from "../windows.ts";
import { Stats } from "./Stats.tsx";
import { Team } from "./Team.tsx";

type Placed = PlayProps<Light> & { layout: Layout };

function RowControls({ play, layout, row }: Placed & { row: RowName }): JSX.Element {
  const words = play.text.panels.rows;
  const windows = windowsFor(play);
  const cards = cardsIn(windows.picture.value, row);
  const { start, end, overflows, canGoBack, canGoOn } = windows.of(row);
  const targets = selectionFor(play).targets.value;
  const holder = row === "hand" && holderOf(play, windows.picture.value.seat);
  const name = holder ? words.handOf(holder) : words[row];
  const arrow = (side: "back" | "on"): JSX.Element => {
    const count = (side === "back" ? cards.slice(0, start) : cards.slice(end)).filter(({ id }) =>
      targets.has(id),
    ).length;
    return (
      <Button
        class="light-arrow"
        style={placed(layout[row][side])}
        icon={side === "back" ? backIcon : onIcon}
        aria-label={words[side](name) + (count > 0 ? `, ${words.targets(count)}` : "")}
        disabled={side === "back" ? !canGoBack : !canGoOn}
        onClick={() => windows.move(row, side === "back" ? -1 : 1, "page")}
      >
        {count > 0 && <b class="light-count">{count}</b>}
      </Button>
    );
  };
  return (
    <>
      <p class="light-label" data-row={row} style={placed(layout[row].label)}>
        {holder ? <strong class="ellipsis">{name}</strong> : name}
        <output>
          {rowWindowRangeLabel(start, cards.length, windows.limit.value, words.range)}
        </output>
      </p>
      {cards.length === 0 && (
        <p class="light-label" style={placed(layout[row].cards)}>
          {words.empty[row]}
        </p>
      )}
      {overflows && arrow("back")}
      {overflows && arrow("on")}
    </>
  );
}

export function Overlay({ play }: PlayProps<Light>): JSX.Element {
  const [ref, size] = useSize();
  const layout = size && layOut(size, play.shown.value.view.players.length);
  return (
    <div ref={ref} class="light-overlay">
      {layout && <Stats play={play} style={placed(layout.stats)} />}
      {layout && layout.team.height > 0 && <Team play={play} style={placed(layout.team)} />}
      {layout && ROWS.map((row) => <RowControls key={row} play={play} layout={layout} row={row} />)}
    </div>
  );
}
