import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "#shared/text/message.ts";
import type { Cue } from "../cue.ts";
import { chosenCue } from "../progress.ts";
import { CuePicture } from "./CuePicture.tsx";
import { useDrag } from "./drag.ts";

/** A pull shorter than this is called off. */
const SLACK = 10;
const SHORTEST_PULL = 40;

/** A cue in a slot: pull it down and let go to shoot. A tap, or the slider within, only sets the power. */
export function Power({ cue, label }: { cue: Cue; label: string }): JSX.Element {
  const slot = useRef<HTMLDivElement>(null);
  const dragged = useRef(false);
  const pull = useDrag(({ clientY }) => {
    const before = cue.power.peek();
    const reach = Math.max(
      SHORTEST_PULL,
      (slot.current?.getBoundingClientRect().bottom ?? 0) - clientY - SLACK,
    );
    let drawn = false;
    dragged.current = true;
    return {
      move(down) {
        drawn = down > SLACK;
        cue.setPower(drawn ? (down - SLACK) / reach : before);
      },
      end: () => void (drawn && cue.shoot()),
      cancel: () => cue.setPower(before),
    };
  });
  const percent = Math.round(cue.power.value * 100);
  return (
    <div
      ref={slot}
      class="pool-power"
      title={t("Power: pull the cue down, and let go to shoot")}
      style={{ "--power": cue.power.value }}
      onPointerDown={(event) => {
        dragged.current = false;
        pull(event);
      }}
      onPointerUp={({ currentTarget, clientY, button }) => {
        if (dragged.current || button !== 0 || currentTarget.closest(":disabled")) return;
        const { top, height } = currentTarget.getBoundingClientRect();
        cue.setPower((clientY - top) / height);
      }}
    >
      <CuePicture owner={chosenCue.value} upright />
      <span class="figures" aria-hidden="true">
        {t("{percent}%", { percent })}
      </span>
      <input
        type="range"
        class="visually-hidden"
        aria-label={label}
        min={4}
        max={100}
        value={percent}
        onInput={({ currentTarget }) => cue.setPower(currentTarget.valueAsNumber / 100)}
        onKeyDown={({ key }) => key === " " && cue.shoot()}
      />
    </div>
  );
}
