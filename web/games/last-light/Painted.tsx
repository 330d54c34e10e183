import "./Painted.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Size } from "#web/stage/geometry.ts";
import type { Art } from "#web/stage/pen.ts";

/** Beyond this, a picture only costs memory. */
const FINEST = 2.5;

/** One of the scene's pictures in the page, at whatever size its class gives it. It is decoration. */
export function Painted({ art, class: shape }: { art: Art; class: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const paint = ({ width, height }: Size): void => {
      const ratio = Math.min(FINEST, devicePixelRatio);
      pen.canvas.width = width * ratio;
      pen.canvas.height = height * ratio;
      pen.scale(ratio, ratio);
      art.paint(pen, width, height);
    };
    // A dialog may hold dozens, so each is painted in a task of its own.
    const resizes = new ResizeObserver(([entry]) => {
      clearTimeout(timer);
      if (entry?.contentRect.width && entry.contentRect.height)
        timer = setTimeout(paint, 0, entry.contentRect);
    });
    resizes.observe(pen.canvas);
    return () => {
      resizes.disconnect();
      clearTimeout(timer);
    };
  }, [art.key]);
  return (
    <div class={`light-painted ${shape}`} aria-hidden="true">
      <canvas ref={canvas} />
    </div>
  );
}
