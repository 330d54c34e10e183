import "./Painted.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Art } from "#web/stage/pen.ts";
import { useSize } from "#web/table/size.ts";

/** Beyond this, a picture only costs memory. */
const FINEST = 2.5;

/** One of the scene's pictures in the page, at whatever size its class gives it. It is decoration. */
export function Painted({ art, class: shape }: { art: Art; class: string }): JSX.Element {
  const [box, size] = useSize();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen || !size?.width || !size.height) return;
    const ratio = Math.min(FINEST, devicePixelRatio);
    pen.canvas.width = size.width * ratio;
    pen.canvas.height = size.height * ratio;
    pen.scale(ratio, ratio);
    art.paint(pen, size.width, size.height);
  }, [art.key, size?.width, size?.height]);
  return (
    <div ref={box} class={`light-painted ${shape}`} aria-hidden="true">
      <canvas ref={canvas} />
    </div>
  );
}
