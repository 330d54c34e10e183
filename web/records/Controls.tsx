/** A replay's transport, under the scene. */
import "./records.css";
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
import { useKey } from "#web/table/keys.ts";
import type { Session } from "#web/table/session.ts";
import { text } from "#web/text.ts";
import { Button, IconButton } from "#web/ui/Button.tsx";
import { copyText } from "#web/ui/clipboard.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { saveJson } from "./files.tsx";
import type { Projector } from "./projector.ts";
import { Review } from "./Review.tsx";

const BETWEEN_MOVES_MS = 450;

interface ControlsProps {
  projector: Projector;
  session: Session;
  /** Whether others can open this address. */
  linkable: boolean;
  proof: ComponentChildren;
}

function Moves({
  projector,
  linkable,
  proof,
  onClose,
}: ControlsProps & { onClose(): void }): JSX.Element {
  const words = text.records.replay;
  const { record } = projector.reel;
  const [move, seat] = [projector.move.value, projector.seat.value];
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
    projector.seek(to);
    onClose();
  };
  return (
    <Dialog title={words.moves} variant="drawer" footer={footer} onClose={onClose}>
      {proof}
      <ol class="record-list">
        {range(projector.length + 1).map((each) => (
          <li key={each}>
            <button type="button" aria-current={each === move} onClick={() => go(each)}>
              {each}. {projector.describe(each)}
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

export function Controls(props: ControlsProps): JSX.Element {
  const { projector, session } = props;
  const words = text.records.replay;
  const [open, setOpen] = useState<"moves" | "review" | null>(null);
  const [move, playing] = [projector.move.value, projector.playing.value];
  const settled = session.play.shown.value.moves === move;
  useEffect(() => {
    if (!playing || !settled) return;
    const timer = setTimeout(() => projector.seek(move + 1), BETWEEN_MOVES_MS);
    return () => clearTimeout(timer);
  }, [playing, settled, move]);

  const go = (to: number): void => {
    projector.playing.value = false;
    session.playback.catchUp();
    projector.seek(to);
  };
  const toggle = (): void => {
    if (!playing && move === projector.length) projector.seek(0);
    projector.playing.value = !playing;
  };
  useKey("j", () => go(move - 1));
  useKey("k", toggle);
  useKey("l", () => go(move + 1));
  return (
    <div class="transport">
      <label>
        <input
          type="range"
          class="slider"
          aria-label={words.move}
          max={projector.length}
          value={move}
          onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        />
        <output>{words.position(move, projector.length)}</output>
      </label>
      <IconButton
        icon={backIcon}
        label={words.back}
        aria-keyshortcuts="j"
        disabled={move === 0}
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
        disabled={move === projector.length}
        onClick={() => go(move + 1)}
      />
      <select
        class="input"
        aria-label={words.viewpoint}
        value={projector.seat.value ?? ""}
        onChange={({ currentTarget: { value } }) =>
          projector.watchFrom(value === "" ? null : Number(value))
        }
      >
        <option value="">{words.allCards}</option>
        {projector.names.map((name, seat) => (
          <option key={name} value={seat}>
            {name}
          </option>
        ))}
      </select>
      <IconButton icon={movesIcon} label={words.moves} onClick={() => setOpen("moves")} />
      <IconButton
        icon={reviewIcon}
        label={text.records.review.title}
        onClick={() => setOpen("review")}
      />
      {open === "moves" && <Moves {...props} onClose={() => setOpen(null)} />}
      {open === "review" && (
        <Review projector={projector} session={session} onClose={() => setOpen(null)} />
      )}
    </div>
  );
}
