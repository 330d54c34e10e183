/** Instruments that run inside the page. Playwright sends their source, so they share nothing. */

interface Drawn {
  list?: Drawn[];
}

declare global {
  interface Window {
    /** Milliseconds of script in each frame's animation callbacks, by the frame's time. */
    scriptTimes: Map<number, number>;
    /** The page's clock when `followSteps` was done. */
    arrival: Promise<number>;
  }
  interface Element {
    stage?: {
      scene: {
        game: { canvas: HTMLCanvasElement };
        children: Drawn;
        textures: { getTextureKeys(): string[] };
      };
    };
  }
}

export interface Steps {
  press?: string;
  until: string;
}

/** Presses one thing as soon as it is there, and waits for another. Playwright's waits are too coarse. */
export function followSteps({ press, until }: Steps): void {
  const appearing = (selector: string): Promise<HTMLElement> =>
    new Promise((resume, fail) => {
      const changes = new MutationObserver(() => {
        const element = document.querySelector<HTMLElement>(selector);
        if (!element) return;
        changes.disconnect();
        resume(element);
      });
      changes.observe(document, { childList: true, attributes: true, subtree: true });
      setTimeout(fail, 90_000, new Error(`${selector} never appeared.`));
    });
  window.arrival = (async () => {
    if (press) {
      const button = await appearing(press);
      // Nobody can press what has not been painted.
      requestAnimationFrame(() => setTimeout(() => button.click()));
    }
    await appearing(until);
    return performance.now();
  })();
}

export function timeFrames(): void {
  const request = requestAnimationFrame;
  window.scriptTimes = new Map();
  window.requestAnimationFrame = (callback) =>
    request((frame) => {
      const start = performance.now();
      callback(frame);
      const times = window.scriptTimes;
      times.set(frame, (times.get(frame) ?? 0) + performance.now() - start);
    });
}

/** The script time of each frame from the last call until a second passes with none, or 20 in all. */
export async function framesUntilStill(): Promise<number[]> {
  for (let second = 0, seen = -1; second < 20 && seen !== window.scriptTimes.size; second++) {
    seen = window.scriptTimes.size;
    await new Promise((resume) => setTimeout(resume, 1000));
  }
  const times = [...window.scriptTimes.values()];
  window.scriptTimes.clear();
  return times;
}

/** How many frames after the next click the canvas first differs from how it was before the touch. */
export function watchForAnswer(): { frames: Promise<number> } {
  const canvas = document.querySelector(".stage > canvas");
  if (!(canvas instanceof HTMLCanvasElement)) throw new Error("There is no table.");
  const snapshot = (): HTMLCanvasElement => {
    const { width, height } = canvas;
    const copy = Object.assign(document.createElement("canvas"), { width, height });
    copy.getContext("2d")?.drawImage(canvas, 0, 0);
    return copy;
  };
  const before = snapshot().toDataURL();
  const count = async (): Promise<number> => {
    await new Promise((resume) => addEventListener("click", resume, { capture: true, once: true }));
    // Copying is quick and comparing is not, and the network's answer must not catch up meanwhile.
    const copies: HTMLCanvasElement[] = [];
    while (copies.length < 30) {
      // The message comes after every callback of the frame, whichever was asked for first.
      const { port1, port2 } = new MessageChannel();
      requestAnimationFrame(() => port2.postMessage(null));
      await new Promise((resume) => {
        port1.onmessage = resume;
      });
      copies.push(snapshot());
    }
    return copies.findIndex((copy) => copy.toDataURL() !== before) + 1 || Number.POSITIVE_INFINITY;
  };
  return { frames: count() };
}

export function countGameObjects(): number {
  const scene = document.querySelector(".stage")?.stage?.scene;
  if (!scene) throw new Error("There is no table.");
  const within = ({ list = [] }: Drawn): number =>
    list.reduce((sum, each) => sum + 1 + within(each), 0);
  return within(scene.children) + scene.textures.getTextureKeys().length;
}

/** Notes each task of 50 ms or more, and the time of day when a bot stops thinking and moves. */
export function watchWaits(): { tasks: number[]; botMoves: number[] } {
  const seen = { tasks: [] as number[], botMoves: [] as number[] };
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) seen.tasks.push(duration);
  }).observe({ type: "longtask" });
  let thinking = false;
  new MutationObserver(() => {
    const before = thinking;
    thinking = document.querySelector(".table-thinking") !== null;
    if (before && !thinking) seen.botMoves.push(Date.now());
  }).observe(document.body, { childList: true, subtree: true });
  return seen;
}
