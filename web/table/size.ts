import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rect, Size } from "#web/stage/geometry.ts";

/** Follows an element's size, so that panels can use the same layout as the scene under them. */
export function useSize(): [RefObject<HTMLDivElement | null>, Size | null] {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void =>
      setSize({ width: element.clientWidth, height: element.clientHeight });
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    measure();
    return () => resizes.disconnect();
  }, []);
  return [ref, size];
}

/** The style that puts an element on a rectangle of a layout. */
export const placed = ({ x, y, width, height }: Rect): string =>
  `position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
