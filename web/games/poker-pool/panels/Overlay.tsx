/** The controls beside the table: fine aim, power and the shot itself. */
import "./Overlay.css";
import shootIcon from "lucide-static/icons/crosshair.svg?raw";
import leftIcon from "lucide-static/icons/rotate-ccw.svg?raw";
import rightIcon from "lucide-static/icons/rotate-cw.svg?raw";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PlayProps } from "#web/table/game.ts";
import { placed, useSize } from "#web/table/size.ts";
import { IconButton } from "#web/ui/Button.tsx";
import { useKey } from "#web/ui/keys.ts";
import { cueFor, FINE_TURN } from "../cue.ts";
import { layOut } from "../layout.ts";
import type { Pool } from "../types.ts";
import { Tuning } from "./Tuning.tsx";

const HOLD_MS = 300;
const REPEAT_MS = 30;

/** Turns the cue by a step, and on and on while it is held. */
function Nudge(props: { icon: string; label: string; onStep(): void }): JSX.Element {
  const { onStep, ...face } = props;
  const [held, hold] = useState(false);
  useEffect(() => {
    if (!held) return;
    const since = performance.now();
    const timer = setInterval(() => performance.now() - since > HOLD_MS && onStep(), REPEAT_MS);
    return () => clearInterval(timer);
  }, [held]);
  return (
    <IconButton
      {...face}
      variant="secondary"
      onClick={onStep}
      onPointerDown={() => hold(true)}
      onPointerUp={() => hold(false)}
      onPointerLeave={() => hold(false)}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}

export function Overlay({ play }: PlayProps<Pool>): JSX.Element {
  const words = play.text.panels.controls;
  const cue = cueFor(play);
  const [ref, size] = useSize();
  const [tuning, setTuning] = useState(false);
  useKey("`", play.local ? () => setTuning(!tuning) : null);
  return (
    <>
      <div ref={ref} class="pool-overlay">
        {size && play.shown.value.seat !== null && (
          <fieldset
            class="pool-controls"
            style={placed(layOut(size).controls)}
            disabled={!cue.view.value || cue.placing.value}
          >
            <Nudge icon={leftIcon} label={words.left} onStep={() => cue.turn(-FINE_TURN)} />
            <Nudge icon={rightIcon} label={words.right} onStep={() => cue.turn(FINE_TURN)} />
            <input
              type="range"
              aria-label={words.power}
              min={4}
              max={100}
              value={Math.round(cue.power.value * 100)}
              onInput={({ currentTarget }) => cue.setPower(currentTarget.valueAsNumber / 100)}
              onPointerUp={({ currentTarget }) => currentTarget.blur()}
            />
            <IconButton
              icon={shootIcon}
              label={words.shoot}
              variant="primary"
              onClick={() => cue.shoot()}
            />
          </fieldset>
        )}
      </div>
      {tuning && <Tuning play={play} onClose={() => setTuning(false)} />}
    </>
  );
}
