import "./Painted.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Art } from "#web/stage/pen.ts";
import { useSize } from "#web/table/size.ts";

/** Beyond this, a picture only costs memory. */
const FINEST = 2.5;

/** One of the scene's pictures in the page, at whatever size its class gives it. It is decoration. */
export function Painted({ art, class: shape }: { art: Art; class: string }): JSX.Element {
  const [box, size] = useSize();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen || !size?.width || !size.height) return;
    // A dialog may hold dozens, so each is painted in a task of its own.
    const timer = setTimeout(() => {
      const ratio = Math.min(FINEST, devicePixelRatio);
      pen.canvas.width = size.width * ratio;
      pen.canvas.height = size.height * ratio;
      pen.scale(ratio, ratio);
      art.paint(pen, size.width, size.height);
    });
    return () => clearTimeout(timer);
  }, [art.key, size?.width, size?.height]);
  return (
    <div ref={box} class={`light-painted ${shape}`} aria-hidden="true">
      <canvas ref={canvas} />
    </div>
  );
}
