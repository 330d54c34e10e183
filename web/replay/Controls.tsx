/** A replay's transport, under the scene. */
import "#web/records/records.css";
import "./Controls.css";
import reviewIcon from "lucide-static/icons/chart-line.svg?raw";
import saveIcon from "lucide-static/icons/download.svg?raw";
import linkIcon from "lucide-static/icons/link.svg?raw";
import movesIcon from "lucide-static/icons/list-ordered.svg?raw";
import pauseIcon from "lucide-static/icons/pause.svg?raw";
import playIcon from "lucide-static/icons/play.svg?raw";
import backIcon from "lucide-static/icons/step-back.svg?raw";
import onIcon from "lucide-static/icons/step-forward.svg?raw";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { range } from "#shared/lists.ts";
import { archive } from "#shared/text/site/archive.ts";
import { saveJson } from "#web/records/files.tsx";
import type { Session } from "#web/screen/session.ts";
import { Button, IconButton } from "#web/ui/Button.tsx";
import { copyText } from "#web/ui/clipboard.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { useKey } from "#web/ui/keys.ts";
import type { ReplayCursor } from "./cursor.ts";
import { Review } from "./Review.tsx";

const BETWEEN_MOVES_MS = 450;

interface ControlsProps {
  cursor: ReplayCursor;
  session: Session;
  /** Whether others can open this address. */
  linkable: boolean;
  proof: ComponentChildren;
  /** Stands before the slider. */
  children?: ComponentChildren;
}

function Moves({
  cursor,
  linkable,
  proof,
  onClose,
}: ControlsProps & { onClose(): void }): JSX.Element {
  const words = archive.replay;
  const { record } = cursor.played;
  const [move, seat] = [cursor.move.value, cursor.seat.value];
  const link = `${location.origin}${location.pathname}?move=${move}${seat === null ? "" : `&seat=${seat + 1}`}`;
  const footer = (
    <>
      <Button
        icon={saveIcon}
        onClick={() =>
          saveJson(
            `${record.game}-${new Date(record.startedAt).toISOString().slice(0, 10)}.json`,
            record,
          )
        }
      >
        {words.save}
      </Button>
      {linkable && (
        <Button icon={linkIcon} onClick={() => copyText(link)}>
          {words.link}
        </Button>
      )}
    </>
  );
  const go = (to: number): void => {
    cursor.seek(to);
    onClose();
  };
  return (
    <Dialog title={words.moves} variant="drawer" footer={footer} onClose={onClose}>
      {proof}
      <ol class="record-list">
        {range(cursor.length + 1).map((each) => (
          <li key={each}>
            <button type="button" aria-current={each === move} onClick={() => go(each)}>
              {each}. {cursor.describe(each)}
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

export function Controls(props: ControlsProps): JSX.Element {
  const { cursor, session } = props;
  const words = archive.replay;
  const [open, setOpen] = useState<"moves" | "review" | null>(null);
  const [move, playing] = [cursor.move.value, cursor.playing.value];
  const settled = session.play.shown.value.moves === move;
  useEffect(() => {
    if (!playing || !settled) return;
    const timer = setTimeout(() => cursor.seek(move + 1), BETWEEN_MOVES_MS);
    return () => clearTimeout(timer);
  }, [playing, settled, move]);

  const go = (to: number): void => {
    cursor.playing.value = false;
    session.playback.catchUp();
    cursor.seek(to);
  };
  const toggle = (): void => {
    if (!playing && move === cursor.length) cursor.seek(0);
    cursor.playing.value = !playing;
  };
  useKey("j", () => go(move - 1));
  useKey("k", toggle);
  useKey("l", () => go(move + 1));
  return (
    <div class="transport">
      {props.children}
      <label>
        <input
          type="range"
          class="slider"
          aria-label={words.move}
          max={cursor.length}
          value={move}
          onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        />
        <output>{words.position(move, cursor.length)}</output>
      </label>
      <IconButton
        icon={backIcon}
        label={words.back}
        aria-keyshortcuts="j"
        barred={move === 0 && words.atStart}
        onClick={() => go(move - 1)}
      />
      <IconButton
        icon={playing ? pauseIcon : playIcon}
        label={playing ? words.pause : words.play}
        aria-keyshortcuts="k"
        variant="primary"
        onClick={toggle}
      />
      <IconButton
        icon={onIcon}
        label={words.on}
        aria-keyshortcuts="l"
        barred={move === cursor.length && words.atEnd}
        onClick={() => go(move + 1)}
      />
      <select
        class="input"
        aria-label={words.viewpoint}
        value={cursor.seat.value ?? ""}
        onChange={({ currentTarget: { value } }) =>
          cursor.watchFrom(value === "" ? null : Number(value))
        }
      >
        <option value="">{words.allCards}</option>
        {cursor.names.map((name, seat) => (
          <option key={name} value={seat}>
            {name}
          </option>
        ))}
      </select>
      <IconButton icon={movesIcon} label={words.moves} onClick={() => setOpen("moves")} />
      <IconButton
        icon={reviewIcon}
        label={archive.review.title}
        onClick={() => setOpen("review")}
      />
      {open === "moves" && <Moves {...props} onClose={() => setOpen(null)} />}
      {open === "review" && (
        <Review cursor={cursor} session={session} onClose={() => setOpen(null)} />
      )}
    </div>
  );
}
