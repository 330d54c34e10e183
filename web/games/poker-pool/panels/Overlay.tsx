/** The controls on either side of the table, the sheet between racks, and the tuning panel. */
import "./Overlay.css";
import shootIcon from "lucide-static/icons/crosshair.svg?raw";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { stageSize } from "#web/stage/least.ts";
import type { PlayProps } from "#web/table/game.ts";
import { RoundSheet } from "#web/table/rounds.tsx";
import { placed } from "#web/table/size.ts";
import { IconButton } from "#web/ui/Button.tsx";
import { useKey } from "#web/ui/keys.ts";
import { toast } from "#web/ui/toast.tsx";
import { cueFor, sittingOf } from "../cue.ts";
import { type Layout, layOut } from "../layout.ts";
import { whyNoShot } from "../prompt.ts";
import type { PokerPool } from "../types.ts";
import { Power } from "./Power.tsx";
import { rounds } from "./rounds.tsx";
import { SpinPicker } from "./SpinPicker.tsx";
import { Tuning } from "./Tuning.tsx";
import { Wheel } from "./Wheel.tsx";

/** A long press says what a hover would. */
function explain(event: MouseEvent): void {
  event.preventDefault();
  const control = event.target instanceof Element && event.target.closest<HTMLElement>("[title]");
  if (control && event instanceof PointerEvent && event.pointerType === "touch")
    toast(control.title);
}

function Controls({ play, layout }: PlayProps<PokerPool> & { layout: Layout }): JSX.Element {
  const words = play.text.panels.controls;
  const cue = cueFor(play);
  const placing = cue.placing.value;
  return (
    <fieldset
      class="pool-controls"
      data-showdown={cue.showingDown.value}
      disabled={!cue.view.value}
      onContextMenu={explain}
    >
      <fieldset style={placed(layout.power)} disabled={placing}>
        <Power cue={cue} label={words.power} />
        <IconButton
          icon={shootIcon}
          label={words.shoot}
          variant="primary"
          onClick={() => cue.shoot()}
        />
      </fieldset>
      <fieldset style={placed(layout.aim)} disabled={placing}>
        <SpinPicker key={play.shown.value.moves} cue={cue} />
        <Wheel cue={cue} words={words} />
      </fieldset>
      {(placing || !cue.view.value) &&
        [layout.power, layout.aim].map((box) => (
          <div
            key={box.x}
            class="pool-barred"
            style={placed(box)}
            onPointerDown={() => play.explain(whyNoShot(play))}
          />
        ))}
    </fieldset>
  );
}

export function Overlay({ play }: PlayProps<PokerPool>): JSX.Element {
  const size = stageSize.value;
  const [tuning, setTuning] = useState(false);
  const { view } = play.shown.value;
  const sitting = sittingOf(play);
  const practising = view.solo && !view.solo.challenge;
  useKey("`", play.local || practising ? () => setTuning(!tuning) : null);
  return (
    <>
      <div class="pool-overlay">
        {size && !sitting.watching && <Controls play={play} layout={layOut(size, sitting)} />}
      </div>
      <RoundSheet play={play} rounds={rounds} />
      {tuning && <Tuning play={play} onClose={() => setTuning(false)} />}
    </>
  );
}
