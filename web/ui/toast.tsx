import "./toast.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const current = signal<{ message: string } | null>(null);

const readingTime = (message: string): number => 2000 + 50 * message.length;

/** Says something in passing. A new message replaces the one before. */
export function toast(message: string): void {
  const shown = { message };
  current.value = shown;
  setTimeout(() => {
    if (current.value === shown) current.value = null;
  }, readingTime(message));
}

/** Rendered once, by the app. */
export function Toasts(): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const shown = current.value;
  // Whatever was opened last is on top, so opening again lifts the message above any dialog.
  useLayoutEffect(() => {
    ref.current?.togglePopover(false);
    ref.current?.togglePopover(true);
  }, [shown]);
  return (
    <div ref={ref} class="toasts" popover="manual" role="status">
      {shown && <p>{shown.message}</p>}
    </div>
  );
}
