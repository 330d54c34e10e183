import "./SpinPicker.css";
import type { JSX, TargetedPointerEvent } from "preact";
import { useState } from "preact/hooks";
import { limitSpin, type Spin } from "#shared/games/poker-pool/physics/spin.ts";
import { t } from "#shared/text/message.ts";
import { series } from "#shared/text/prose.ts";
import type { PlayProps } from "#web/table/game.ts";
import { Button } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { type Cue, cueFor, SPIN_KEYS } from "../cue.ts";
import type { PokerPool } from "../types.ts";

/** How far from the middle of the ball the tip can strike, as a share of its width. */
const REACH = 0.38;
/** A touch this near an axis means that axis. */
const SNAP = 0.1;

const ARROW_KEYS: Record<string, Spin> = {
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

function describe([side, top]: Spin): string {
  const [up, across] = [Math.round(Math.abs(top) * 100), Math.round(Math.abs(side) * 100)];
  const parts = [
    top > 0 && t("Follow {up}%", { up }),
    top < 0 && t("Draw {up}%", { up }),
    side < 0 && t("Left {across}%", { across }),
    side > 0 && t("Right {across}%", { across }),
  ].filter((part) => part !== false);
  return series(parts) || t("No spin");
}

const Ball = ({ spin: [side, top] }: { spin: Spin }): JSX.Element => (
  <span class="pool-white">
    <i style={{ left: `${50 + side * REACH * 100}%`, top: `${50 - top * REACH * 100}%` }} />
  </span>
);

function Nudges({ cue }: { cue: Cue }): JSX.Element {
  const ways = [t("Follow"), t("Draw back"), t("Left side"), t("Right side")];
  return (
    <>
      {Object.values(ARROW_KEYS).map((step, way) => (
        <Button key={way} onClick={() => cue.nudgeSpin(step)}>
          {ways[way]}
        </Button>
      ))}
    </>
  );
}

function Chooser({ cue, onClose }: { cue: Cue; onClose(): void }): JSX.Element {
  const strikeAt = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const offset = (pixels: number): number => {
      const part = (pixels / width - 0.5) / REACH;
      return Math.abs(part) < SNAP ? 0 : part;
    };
    cue.spin.value = limitSpin([offset(event.clientX - left), -offset(event.clientY - top)]);
  };

  const onKey = (event: KeyboardEvent): void => {
    const step = ARROW_KEYS[event.key] ?? SPIN_KEYS[event.key];
    if (event.key === "o") cue.clearSpin();
    if (!step) return;
    event.preventDefault();
    cue.nudgeSpin(step);
  };
  const footer = (
    <>
      <Button onClick={() => cue.clearSpin()}>{t("No spin")}</Button>
      <Button variant="primary" onClick={onClose}>
        {t("Done")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("Spin")} class="pool-spin" footer={footer} onClose={onClose} onKey={onKey}>
      <div class="pool-spin-pad">
        <div onPointerDown={strikeAt} onPointerMove={strikeAt}>
          <Ball spin={cue.spin.value} />
        </div>
        <p role="status">{describe(cue.spin.value)}</p>
        <Nudges cue={cue} />
      </div>
      <p class="dim">
        {t(
          "Touch where the cue should strike. High runs on after the hit, low comes back, and side bends a bounce.",
        )}
      </p>
    </Dialog>
  );
}

/** The cue ball, marked where the cue will strike it. */
export function SpinPicker({ cue }: { cue: Cue }): JSX.Element {
  const [open, setOpen] = useState(false);
  const label = t("Spin: {spin}", { spin: describe(cue.spin.value) });
  return (
    <>
      <button
        type="button"
        class="pool-spin-open"
        aria-label={label}
        title={t("Spin: where the cue strikes the white ball. Now: {spin}", {
          spin: describe(cue.spin.value),
        })}
        onClick={() => setOpen(true)}
      >
        <Ball spin={cue.spin.value} />
      </button>
      {open && <Chooser cue={cue} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The same choice for the text table, where it goes with whichever shot is pressed next. */
export function SpinButtons({ play }: PlayProps<PokerPool>): JSX.Element | null {
  const cue = cueFor(play);
  if (!cue.view.value) return null;
  return (
    <fieldset>
      <legend>{t("Spin")}</legend>
      <p role="status">{describe(cue.spin.value)}</p>
      <Nudges cue={cue} />
      <Button onClick={() => cue.clearSpin()}>{t("No spin")}</Button>
    </fieldset>
  );
}
