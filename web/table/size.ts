import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rect, Size } from "#web/stage/geometry.ts";
import { magnification } from "#web/stage/least.ts";

/** Follows an element's size. */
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
export function placed({ x, y, width, height }: Rect): string {
  const px = (length: number): string => `${length * magnification.value}px`;
  return `position:absolute;left:${px(x)};top:${px(y)};width:${px(width)};height:${px(height)}`;
}
