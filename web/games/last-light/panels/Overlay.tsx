/** What stands round the two rows: the run's numbers, the team, and each window's arrows. */
import "./Overlay.css";
import endedIcon from "lucide-static/icons/check.svg?raw";
import backIcon from "lucide-static/icons/chevron-left.svg?raw";
import onIcon from "lucide-static/icons/chevron-right.svg?raw";
import type { JSX } from "preact";
import { seatOf, sizeOf } from "../../../../shared/games/last-light/counts.ts";
import { at } from "../../../../shared/lists.ts";
import { placed, useSize } from "../../../table/size.ts";
import { Avatar } from "../../../ui/Avatar.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import type { PlayProps } from "../../game.ts";
import { GameIcon } from "../GameIcon.tsx";
import { type Layout, layOut, ROWS, type RowName } from "../layout.ts";
import { pictures } from "../pictures.ts";
import { rowWindowRangeLabel } from "../row-window.ts";
import { selectionFor } from "../selection.ts";
import signs from "../signs.icons.json";
import type { Light } from "../types.ts";
import { cardsIn, windowsFor } from "../windows.ts";

type Placed = PlayProps<Light> & { layout: Layout };

function Stats({ play, layout }: Placed): JSX.Element {
  const view = windowsFor(play).picture.value;
  const own = at(view.players, seatOf(view));
  const words = play.text.panels.stats;
  const stats = [
    ["health", signs.heal, `${view.health}/${view.maxHealth}`],
    ["light", signs.light, view.light],
    ["energy", signs.energy, own.energy],
    ["guards", signs.guard, own.guards],
    ["freezes", signs.freeze, own.freezes],
    ["steals", signs.steal, own.steals],
    ["deck", signs.deal, sizeOf(view.deck)],
    ["drawPile", signs.draw, sizeOf(own.drawPile)],
    ["discards", signs.discards, sizeOf(own.discards)],
  ] as const;
  return (
    <ul class="light-stats figures" style={placed(layout.stats)}>
      {stats.map(([name, sign, value], index) => (
        <li
          key={name}
          data-stat={name}
          data-main={index < 3}
          data-zero={value === 0}
          title={words[name]}
        >
          <GameIcon path={sign} />
          <b key={value}>{value}</b>
          <span class={index < 3 ? "light-stat-name" : "visually-hidden"}>{words[name]}</span>
        </li>
      ))}
    </ul>
  );
}

function Team({ play, layout }: Placed): JSX.Element {
  const view = windowsFor(play).picture.value;
  const words = play.text.panels.team;
  return (
    <ul class="light-team" style={placed(layout.team)} aria-label={words.title}>
      {view.players.map(
        ({ hand, ended }, seat) =>
          seat !== view.seat && (
            <li key={seat}>
              <p>
                <Avatar seat={seat} name={at(play.names.value, seat)} size={20} />
                <bdi class="ellipsis">{play.names.value[seat]}</bdi>
                {ended && <Icon svg={endedIcon} />}
                <span class="visually-hidden">{ended ? words.ended : words.acting}</span>
              </p>
              <p>
                {hand.map(({ id, kind, frost }) => (
                  <span
                    key={id}
                    role="img"
                    aria-label={play.text.terms.name(kind)}
                    title={play.text.terms.name(kind)}
                    data-frozen={Boolean(frost)}
                  >
                    <GameIcon path={pictures[kind]} />
                  </span>
                ))}
              </p>
            </li>
          ),
      )}
    </ul>
  );
}

function RowControls({ play, layout, row }: Placed & { row: RowName }): JSX.Element {
  const words = play.text.panels.rows;
  const windows = windowsFor(play);
  const cards = cardsIn(windows.picture.value, row);
  const { start, end, overflows, canGoBack, canGoOn } = windows.of(row);
  const targets = selectionFor(play).targets.value;
  const arrow = (side: "back" | "on"): JSX.Element => {
    const count = (side === "back" ? cards.slice(0, start) : cards.slice(end)).filter(({ id }) =>
      targets.has(id),
    ).length;
    return (
      <Button
        class="light-arrow"
        style={placed(layout[row][side])}
        icon={side === "back" ? backIcon : onIcon}
        aria-label={words[side](words[row]) + (count > 0 ? `, ${words.targets(count)}` : "")}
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
        {words[row]}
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
      {layout && <Stats play={play} layout={layout} />}
      {layout && layout.team.height > 0 && <Team play={play} layout={layout} />}
      {layout && ROWS.map((row) => <RowControls key={row} play={play} layout={layout} row={row} />)}
    </div>
  );
}
