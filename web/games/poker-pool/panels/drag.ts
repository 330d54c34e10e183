import { useEffect, useRef } from "preact/hooks";

/** What one drag does. `down` is how far the pointer has come since it was pressed. */
export interface Drag {
  move(down: number): void;
  end?(): void;
  /** For Escape, the right button, or a touch that the browser takes away. */
  cancel?(): void;
}

/** A press that moves less than this is a tap, and its click goes through. */
const SLOP = 5;

/** Gives a `pointerdown` handler. `begin` is called once the press has become a drag. */
export function useDrag(begin: (press: PointerEvent) => Drag): (press: PointerEvent) => void {
  const listening = useRef<AbortController | null>(null);
  useEffect(() => () => listening.current?.abort(), []);
  return (press) => {
    const element = press.currentTarget;
    if (press.button !== 0 || !press.isPrimary || !(element instanceof HTMLElement)) return;
    if (element.closest(":disabled")) return;
    listening.current?.abort();
    const hearing = new AbortController();
    listening.current = hearing;
    let drag: Drag | null = null;
    const finish = (how: "end" | "cancel"): void => {
      hearing.abort();
      drag?.[how]?.();
    };
    const hear = (event: PointerEvent): void => {
      if (event.pointerId !== press.pointerId) return;
      if (event.type === "pointerup") return finish("end");
      if (event.type === "pointercancel" || event.buttons !== 1) return finish("cancel");
      const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (!drag && Math.hypot(across, down) < SLOP) return;
      element.setPointerCapture(press.pointerId);
      drag ??= begin(press);
      drag.move(down);
    };
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
      addEventListener(type, hear, hearing);
    addEventListener("keydown", ({ key }) => key === "Escape" && finish("cancel"), hearing);
  };
}
