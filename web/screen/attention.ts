/** Keeping the player and the table in touch while their eyes are elsewhere. */
import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { CARD_SOUNDS } from "#web/sound/cards.ts";
import { playCall } from "#web/sound/sound.ts";
import { isDue, type Moment } from "#web/table/play.ts";
import { suspense } from "#web/table/suspense.ts";
import { text } from "#web/text.ts";
import { pageHidden } from "#web/ui/sight.ts";
import type { Session } from "./session.ts";

/** A tab in the background has no scene running, so it calls by its title and a chime. */
export function useTurnCall(name: string, { play }: Session): void {
  const known = useRef<number | null>(null);
  useSignalEffect(() => {
    const moment = play.latest.value;
    const turn = isDue(moment) ? moment.turn : null;
    const calling = pageHidden.value && turn !== null;
    document.title = calling ? text.table.yourTurnTitle(name) : text.table.title(name);
    if (calling && turn !== known.current) void playCall(CARD_SOUNDS.yourTurn);
    known.current = turn;
  });
}

export function useSuspense({ play }: Session): void {
  useSignalEffect(() => {
    suspense.value = Boolean(play.latest.value.result) && !play.shown.value.result;
  });
  useEffect(
    () => () => {
      suspense.value = false;
    },
    [],
  );
}

/** A browser drops the lock whenever the page is hidden, and may refuse it to save its battery. */
export function useWakeLock({ play }: Session): void {
  const { phase, lastMove: slow } = play.shown.value;
  const wanted = !pageHidden.value && !play.staged && phase === "playing" && !slow;
  useEffect(() => {
    // Plain HTTP, as on a home network, has no such lock.
    if (!wanted || !isSecureContext) return;
    const lock = navigator.wakeLock?.request("screen").catch(() => null);
    return () => void lock?.then((held) => held?.release());
  }, [wanted]);
}

/** A sheet's time allows for this much of the animation that leads up to it. */
const LEAD_IN_MS = 6000;
/** A screen that is still behind this near the end of a sheet's time skips to the sheet. */
const LAST_CALL_MS = 3000;

function ownClock({ clocks, seat, arrived }: Moment): { ends: number; total: number } | undefined {
  const clock = clocks?.find((each) => each.seat === seat);
  return clock && { ends: arrived + clock.left, total: clock.total };
}

/** Has the table start a score sheet's time again if this screen came to it late. */
export function useReadingTime({ game, play, playback, source }: Session): void {
  const latest = play.latest.value;
  const shown = play.shown.value;
  const clock = !pageHidden.value && game.paused?.(latest.view) ? ownClock(latest) : undefined;
  const onScreen = shown.turn === latest.turn && Boolean(game.paused?.(shown.view));
  useEffect(() => {
    if (!clock) return;
    const left = clock.ends - performance.now();
    if (!onScreen) {
      const timer = setTimeout(() => playback.catchUp(), left - LAST_CALL_MS);
      return () => clearTimeout(timer);
    }
    if (left < clock.total - LEAD_IN_MS) void source.send({ type: "reading" });
    return undefined;
  }, [clock !== undefined, onScreen, latest.turn]);
}
