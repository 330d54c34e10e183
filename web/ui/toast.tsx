import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Banner, NoticePlace } from "./Banner.tsx";

const current = signal<{ message: string } | null>(null);

export const readingTime = (message: string): number => 2000 + 50 * message.length;

/** Says something in passing. The next message replaces it, and the next press ends it. */
export function toast(message: string): void {
  const shown = { message };
  current.value = shown;
  setTimeout(() => {
    if (current.value === shown) current.value = null;
  }, readingTime(message));
}

/** Rendered once, by the app, with the place that notices have when nothing else offers one. */
export function Toasts(): JSX.Element {
  useEffect(() => {
    // It would hide whatever that press brings up, such as a hint. A press's own toast comes after this.
    const end = (): void => {
      current.value = null;
    };
    addEventListener("click", end, { capture: true });
    return () => removeEventListener("click", end, { capture: true });
  }, []);
  return (
    <>
      <NoticePlace />
      {current.value && <Banner kind="toast" message={current.value.message} />}
    </>
  );
}
