import { useLayoutEffect, useRef } from "preact/hooks";

/** Whether a key press belongs to something other than the table: a dialog, a field, the browser. */
export const isSpokenFor = (event: KeyboardEvent): boolean =>
  event.ctrlKey ||
  event.metaKey ||
  event.altKey ||
  document.querySelector("dialog[open], [popover=auto]:popover-open") !== null ||
  (event.target instanceof Element && event.target.matches("input, textarea, select"));

/** Acts on a key, in either letter case. It does nothing while `act` is null. */
export function useKey(key: string, act: (() => void) | null): void {
  const current = useRef(act);
  current.current = act;
  // A plain effect would come a frame or more after the control is seen.
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (event.key.toLowerCase() !== key.toLowerCase() || event.repeat) return;
      if (!current.current || event.defaultPrevented || isSpokenFor(event)) return;
      event.preventDefault();
      current.current();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [key]);
}
