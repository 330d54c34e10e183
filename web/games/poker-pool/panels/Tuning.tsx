/** Changes how the table feels, live, on this device. */
import "./Tuning.css";

import closeIcon from "lucide-static/icons/x.svg?raw";
import type { JSX } from "preact";
import * as v from "valibot";
import {
  type Feel,
  feelOf,
  isSameFeel,
  LIVE,
  liveSchema,
  USUAL_FEEL,
} from "#shared/games/poker-pool/feel.ts";
import { TUNING, tuningFile } from "#shared/games/poker-pool/tuning.ts";
import type { PlayProps } from "#web/table/game.ts";
import { actingView } from "#web/table/play.ts";
import { text } from "#web/text.ts";
import { Button, IconButton } from "#web/ui/Button.tsx";
import { copyText } from "#web/ui/clipboard.ts";
import { Toggle } from "#web/ui/Toggle.tsx";
import { cueFor } from "../cue.ts";
import type { PokerPool } from "../types.ts";

export function Tuning({ play, onClose }: PlayProps<PokerPool> & { onClose(): void }): JSX.Element {
  const words = play.text.panels.tuning;
  const { overlays } = cueFor(play);
  const feel = feelOf(play.latest.value.view);
  const waiting = !actingView(play);
  const tune = (to: Feel) => play.move({ type: "tune", feel: v.parse(liveSchema, to) });
  return (
    <section class="pool-tuning" aria-label={words.title}>
      <header>
        <strong>{words.title}</strong>
        <IconButton icon={closeIcon} label={text.ui.close} onClick={onClose} />
      </header>
      <p class="dim">{words.warning}</p>
      {LIVE.map((name) => (
        <label key={name} class="pool-dial">
          {words[name]}
          <span class="figures">{feel[name]}</span>
          <input
            type="range"
            aria-label={words[name]}
            min={TUNING[name].least}
            max={TUNING[name].most}
            step={name === "power" ? 100 : 0.01}
            value={feel[name]}
            aria-disabled={waiting}
            onChange={({ currentTarget }) => tune({ ...feel, [name]: currentTarget.valueAsNumber })}
            onPointerUp={({ currentTarget }) => currentTarget.blur()}
          />
          <small lang="en">{TUNING[name].about}</small>
        </label>
      ))}
      <Toggle
        label={words.overlays}
        checked={overlays.value}
        onChange={(checked) => {
          overlays.value = checked;
        }}
      />
      <Button disabled={waiting || isSameFeel(feel, USUAL_FEEL)} onClick={() => tune(USUAL_FEEL)}>
        {words.reset}
      </Button>
      <Button onClick={() => copyText(tuningFile(feel))}>{words.copy}</Button>
    </section>
  );
}
