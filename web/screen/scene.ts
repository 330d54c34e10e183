import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableScene } from "#web/table/playback.ts";
import type { Session } from "./session.ts";

/**
 * What follows a move's animation, such as a dialog, gets a task of its own. What follows the opening
 * does not, so that where there is no deal to watch, the first frame already shows who is thinking.
 */
const yielding = (scene: TableScene): TableScene => ({
  show: (moment) => scene.show(moment),
  async animate(from, to, timeScale) {
    await scene.animate(from, to, timeScale);
    if (from && timeScale > 0) await new Promise((resume) => setTimeout(resume));
  },
  destroy: () => scene.destroy(),
});

/** Mounts a game's scene in the element that is given the ref, and says when it has been drawn. */
export function useScene(
  session: Session,
  onFail: () => void,
): [RefObject<HTMLDivElement | null>, boolean] {
  const { game, play, playback } = session;
  const box = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState(false);

  useLayoutEffect(() => {
    if (!box.current) return;
    let scene: TableScene | null = null;
    let wanted = true;
    game.mount(box.current, play).then(
      (mounted) => {
        if (!wanted) return mounted.destroy();
        scene = mounted;
        playback.start(yielding(mounted));
        setDrawn(true);
      },
      (error: unknown) => {
        console.error(error);
        onFail();
      },
    );
    return () => {
      wanted = false;
      playback.stop();
      scene?.destroy();
    };
  }, [session]);
  return [box, drawn];
}
