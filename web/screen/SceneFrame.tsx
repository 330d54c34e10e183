import "./SceneFrame.css";
import type { ComponentChildren, JSX } from "preact";
import { type LeastSizes, sceneSize } from "#web/stage/least.ts";
import { useSize } from "#web/table/size.ts";

/** Holds a scene and the panels over it, and scrolls them together where they need more room. */
export function SceneFrame(props: {
  least?: LeastSizes;
  children: ComponentChildren;
}): JSX.Element {
  const { least, children } = props;
  // What is measured lies outside what scrolls, so that a scroll bar cannot change the answer.
  const [ref, room] = useSize();
  const size = room && least && sceneSize(room, least);
  const width = size && size.width > room.width ? `${size.width}px` : undefined;
  const height = size && size.height > room.height ? `${size.height}px` : undefined;
  return (
    <div ref={ref} class="table-stage">
      <div class="scene-frame" data-scrolls={Boolean(width ?? height)}>
        <div class="scene-area" style={{ width, height }}>
          {children}
        </div>
      </div>
    </div>
  );
}
