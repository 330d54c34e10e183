/** One sitting of the clumsy player, at one table. */
import type { Page } from "playwright-core";
import { range } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";
import { openPage } from "#tests/browser/harness.ts";
import { anyOf } from "./choice.ts";
import { Hand } from "./hand.ts";
import type { Fault } from "./judge.ts";
import { Player } from "./player.ts";
import { MODES, type Mode, OWNER } from "./seating.ts";

export interface Bout {
  game: string;
  mode: Mode;
  /**
   * An odd seed plays with reduced motion, and the others in turn with fast and normal animation.
   * Of each six, four play by touch and two by mouse.
   */
  seed: number;
  /** It goes on past this many until it has made a move, and stops sooner if the game ends. */
  gestures: number;
}

export interface Report {
  faults: Fault[];
  moves: number;
  /** What it did, in order. */
  trail: string[];
  page: Page;
}

const PHONES = [
  [390, 664],
  [375, 553],
  [412, 785],
  [320, 568],
  [734, 343],
];
const WINDOWS = [
  [1280, 720],
  [1024, 600],
  [600, 800],
  [320, 256],
];

/** Plays until the first fault. The page is left open, to be looked at. */
async function playClumsily(url: string, bout: Bout, stop?: AbortSignal): Promise<Report> {
  const { game, mode, seed, gestures } = bout;
  const random = seeded(seed);
  const touch = seed % 3 !== 0;
  const sizes = touch ? PHONES : WINDOWS;
  const [width, height] = anyOf(random, sizes);
  const { page, context, errors } = await openPage(null, {
    screen: {
      viewport: { width, height },
      hasTouch: touch,
      isMobile: touch,
      reducedMotion: seed % 2 === 1 ? "reduce" : "no-preference",
    },
    hasty: true,
    device: {
      name: OWNER,
      sound: true,
      botPace: "quick",
      speed: seed % 4 === 0 ? "normal" : "fast",
    },
  });
  await MODES[mode](page, url, game, seed);

  const hand = new Hand(page, await context.newCDPSession(page), touch);
  const player = new Player(page, hand, random, sizes);
  const { judge, trail } = player;
  await player.begin();
  for (let done = 0; done < gestures || judge.moves === 0; done++) {
    if (player.stopped || errors.length > 0 || stop?.aborted) break;
    await player.act(done >= gestures);
  }
  const thrown = errors.map((says): Fault => ({ kind: "thrown", says }));
  return { faults: [...thrown, ...judge.faults], moves: judge.moves, trail, page };
}

/** Plays so many bouts at a time, until `stop`. Each page is closed once `hear` has had its report. */
export async function playEach(
  url: string,
  bouts: Bout[],
  { together, stop }: { together: number; stop?: AbortSignal },
  hear: (bout: Bout, report: Report) => unknown,
): Promise<void> {
  const queue = bouts.values();
  const playOn = async (): Promise<void> => {
    for (const bout of queue) {
      if (stop?.aborted) return;
      const report = await playClumsily(url, bout, stop);
      await hear(bout, report);
      await report.page.context().close();
    }
  };
  // Closing the browser under the other bouts would bury the first error in theirs.
  const ends = await Promise.allSettled(range(together).map(playOn));
  for (const end of ends) if (end.status === "rejected") throw end.reason;
}

export const commandFor = ({ game, mode, seed, gestures }: Bout): string =>
  `npm run clumsy -- --games ${game} --modes ${mode} --seeds ${seed} --gestures ${gestures}`;
