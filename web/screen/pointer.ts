import "./Coach.css";
import { useEffect } from "preact/hooks";

const MARK = "data-coached";

/** Rings whatever a selector matches, and whatever comes to match it as the table is drawn. */
export function usePointer(at?: string): void {
  useEffect(() => {
    if (!at) return;
    const clear = (): void => {
      for (const target of document.querySelectorAll(`[${MARK}]`)) target.removeAttribute(MARK);
    };
    const point = (): void => {
      clear();
      for (const target of document.querySelectorAll(at)) target.setAttribute(MARK, "");
    };
    const observer = new MutationObserver(point);
    observer.observe(document.body, {
      childList: true,
      subtree: true,
      attributeFilter: ["aria-disabled", "class"],
    });
    point();
    return () => {
      observer.disconnect();
      clear();
    };
  }, [at]);
}
