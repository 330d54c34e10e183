import "./Countdown.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "#shared/games/game.ts";
import type { Moment } from "#web/table/play.ts";
import { text } from "#web/text.ts";

const URGENT_SECONDS = 5;

interface CountdownProps {
  moment: Moment;
  /** Whose clock to show. Null is the first that will run out. */
  seat: Seat | null;
}

/** The time left, as a ring. It draws nothing while no clock is running. */
export function Countdown({ moment, seat }: CountdownProps): JSX.Element | null {
  const [clock] = (moment.clocks ?? [])
    .filter((each) => seat === null || each.seat === seat)
    .toSorted((a, b) => a.left - b.left);
  return clock ? <Ring ends={moment.arrived + clock.left} total={clock.total} /> : null;
}

function Ring({ ends, total }: { ends: number; total: number }): JSX.Element {
  const [, tick] = useState(0);
  const left = Math.max(0, ends - performance.now());
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => tick(performance.now()), (left % 1000) + 10);
    return () => clearTimeout(timer);
  });
  const seconds = Math.ceil(left / 1000);
  // A clock that allows for bots' moves starts with more than its total.
  const share = Math.min(1, left / total);
  return (
    <span
      class="countdown"
      role="timer"
      aria-label={text.table.secondsLeft(seconds)}
      data-urgent={seconds <= URGENT_SECONDS}
    >
      <svg viewBox="0 0 36 36" aria-hidden="true">
        <circle cx="18" cy="18" r="16" />
        <circle cx="18" cy="18" r="16" pathLength={1} stroke-dasharray={`${share} 1`} />
      </svg>
      {seconds}
    </span>
  );
}
