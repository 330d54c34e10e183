import "./Countdown.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "#shared/games/game.ts";
import { TURN_SECONDS } from "#shared/protocol/limits.ts";
import { t } from "#shared/text/message.ts";
import type { Moment } from "#web/table/play.ts";
import { text } from "#web/text.ts";

const URGENT_SECONDS = 5;

/** A ring has room for two digits and a letter, so a long wait counts in larger units. */
function readingOf(left: number): { unit: number; label: string; short: string } {
  const [minutes, hours] = [Math.ceil(left / 60_000), Math.ceil(left / 3_600_000)];
  const seconds = Math.ceil(left / 1000);
  if (minutes > 60) {
    const label = t("{hours, plural, one {# hour} other {# hours}} left", { hours });
    return { unit: 3_600_000, label, short: t("{hours}h", { hours }) };
  }
  if (minutes > 5) {
    const label = t("{minutes, plural, one {# minute} other {# minutes}} left", { minutes });
    return { unit: 60_000, label, short: t("{minutes}m", { minutes }) };
  }
  return { unit: 1000, label: text.table.secondsLeft(seconds), short: String(seconds) };
}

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
  const { unit, label, short } = readingOf(Math.min(left, TURN_SECONDS.day * 1000));
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => tick(performance.now()), (left % unit) + 10);
    return () => clearTimeout(timer);
  });
  // A clock that allows for bots' moves starts with more than its total.
  const share = Math.min(1, left / total);
  return (
    <span
      class="countdown"
      role="timer"
      aria-label={label}
      data-urgent={left <= URGENT_SECONDS * 1000}
    >
      <svg viewBox="0 0 36 36" aria-hidden="true">
        <circle cx="18" cy="18" r="16" />
        <circle cx="18" cy="18" r="16" pathLength={1} stroke-dasharray={`${share} 1`} />
      </svg>
      {short}
    </span>
  );
}
