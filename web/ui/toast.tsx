import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Banner, NoticePlace } from "./Banner.tsx";

const current = signal<{ message: string } | null>(null);

export const readingTime = (message: string): number => 2000 + 50 * message.length;

/** Says something in passing. A new message replaces the one before. */
export function toast(message: string): void {
  const shown = { message };
  current.value = shown;
  setTimeout(() => {
    if (current.value === shown) current.value = null;
  }, readingTime(message));
}

/** Rendered once, by the app, with the place that notices have when nothing else offers one. */
export function Toasts(): JSX.Element {
  return (
    <>
      <NoticePlace />
      {current.value && <Banner kind="toast" message={current.value.message} />}
    </>
  );
}
