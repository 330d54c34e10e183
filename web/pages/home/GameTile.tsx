import "./GameTile.css";
import moreIcon from "lucide-static/icons/ellipsis.svg?raw";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "#shared/text/message.ts";
import { followMedia } from "#web/device/media.ts";
import { Cover } from "#web/ui/Cover.tsx";
import { Icon } from "#web/ui/Icon.tsx";
import { Lazy } from "#web/ui/Lazy.tsx";
import { type GameProps, PlayButtons } from "../PlayButtons.tsx";
import { OtherWays } from "./OtherWays.tsx";

const loadDialog = async () => (await import("./GameDialog.tsx")).GameDialog;

/** As in the style sheet. */
const small = followMedia("(max-width: 719px), (max-height: 500px)");

const sayPlayers = ({ min, max }: { min: number; max: number }): string =>
  min === max
    ? t("{max, plural, one {# player} other {# players}}", { max })
    : t("{min}–{max} players", { min, max });

/** On a phone it keeps to its name and two buttons, and its picture opens the rest. */
export function GameTile({ game, entry, recent }: GameProps & { recent: boolean }): JSX.Element {
  const { name, line } = entry.blurb();
  const [open, setOpen] = useState(false);
  return (
    <li class="tile">
      <article class="panel" aria-label={name} style={{ "--cloth": entry.cloth }}>
        <Cover src={entry.cover} />
        {recent && <span class="tile-recent">{t("Recent")}</span>}
        <div class="tile-head">
          <h2>{name}</h2>
          <p>
            {sayPlayers(entry.seating)} · {t("{minutes} min", { minutes: entry.minutes })}
          </p>
        </div>
        <button
          type="button"
          class="tile-open"
          aria-label={t("More about {name}", { name })}
          onClick={() => setOpen(true)}
        >
          <Icon svg={moreIcon} />
        </button>
        {!small.value && <p class="tile-line">{line}</p>}
        <PlayButtons game={game} entry={entry} bare={small.value} />
        {!small.value && <OtherWays game={game} entry={entry} />}
      </article>
      {open && <Lazy load={loadDialog} props={{ game, entry, onClose: () => setOpen(false) }} />}
    </li>
  );
}
