import "./SceneFrame.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { textScale } from "#web/device/settings.ts";
import { type LeastSizes, magnification, magnificationIn, sceneSize } from "#web/stage/least.ts";
import { useSize } from "#web/table/size.ts";

/** Holds a scene and the panels over it, and scrolls them together where they need more room. */
export function SceneFrame(props: {
  least?: LeastSizes;
  smallest?: number;
  children: ComponentChildren;
}): JSX.Element {
  const { least, smallest = 1, children } = props;
  // What is measured lies outside what scrolls, so that a scroll bar cannot change the answer.
  const [ref, room] = useSize();
  const size = room && least && sceneSize(room, least, smallest);
  const width = size && size.width > room.width ? `${size.width}px` : undefined;
  const height = size && size.height > room.height ? `${size.height}px` : undefined;
  const magnified = room && least ? magnificationIn(room, least, textScale.value, smallest) : 1;
  useLayoutEffect(() => {
    magnification.value = magnified;
    return () => {
      magnification.value = 1;
    };
  }, [magnified]);
  return (
    <div ref={ref} class="table-stage">
      <div class="scene-frame" data-scrolls={Boolean(width ?? height)}>
        <div class="scene-area" style={{ width, height, "--magnified": magnified }}>
          {children}
        </div>
      </div>
    </div>
  );
}
