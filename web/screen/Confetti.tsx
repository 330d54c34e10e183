import "./Confetti.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { range } from "#shared/lists.ts";
import { reducedMotion, speedScale } from "#web/device/settings.ts";
import { seatColour } from "#web/ui/tokens.ts";

const PIECES = 64;

/** From 0 to 1. Multiples of an irrational number scatter evenly, and alike in every render. */
const scatter = (piece: number, prime: number): number => (piece * Math.sqrt(prime)) % 1;

/** One burst from each lower corner of the screen. It takes no touch, and removes itself. */
export function Confetti(): JSX.Element | null {
  const [over, setOver] = useState(false);
  if (over || reducedMotion.value || speedScale.value === 0) return null;
  return (
    <div
      class="confetti"
      aria-hidden="true"
      onAnimationEnd={({ target, currentTarget }) => target === currentTarget && setOver(true)}
    >
      {range(PIECES).map((piece) => (
        <i
          key={piece}
          style={{
            background: seatColour(piece),
            "--side": piece < PIECES / 2 ? -1 : 1,
            "--far": scatter(piece, 2),
            "--high": scatter(piece, 3),
            "--late": scatter(piece, 5),
          }}
        />
      ))}
    </div>
  );
}
