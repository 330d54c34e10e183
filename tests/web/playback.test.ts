import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { HandOver } from "#web/screen/handover.ts";
import { Playback } from "#web/table/playback.ts";

const ME = 0;
const FRIEND = 1;
const BOT = 2;
const ANIMATION = 300;
const PAUSE = 700;

const moment = (moves, more = {}) => ({
  moves,
  phase: "playing",
  seat: ME,
  waitingOn: [BOT],
  events: [],
  ...more,
});

/** A playback over a scene that writes down what it is asked to do. */
function table(first = moment(5), pacing = {}) {
  const calls = [];
  const passed = [];
  let cut = () => {};
  const scene = {
    show: ({ moves, seat }) => {
      cut();
      calls.push(seat === ME ? `show ${moves}` : `show ${moves} to ${seat}`);
    },
    animate: (from, to, scale) => {
      calls.push(`${from?.moves ?? "deal"}>${to.moves}${scale === 1 ? "" : ` x${scale}`}`);
      return new Promise((resolve) => {
        cut = resolve;
        setTimeout(resolve, ANIMATION * scale);
      });
    },
    destroy: () => {},
  };
  const playback = new Playback(first, {
    timeScale: () => 1,
    isBot: (seat) => seat === BOT,
    consideration: () => PAUSE,
    hidden: () => false,
    passed: ({ moves }) => passed.push(moves),
    ...pacing,
  });
  return { playback, scene, calls, passed };
}

function started(...parts) {
  const made = table(...parts);
  made.playback.start(made.scene);
  return made;
}

const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe("playback", () => {
  test("a new game opens with the deal, and moves that came early follow it", async () => {
    const { playback, scene, calls } = table(moment(0, { waitingOn: [ME, BOT] }));
    playback.push(moment(1, { by: BOT }));
    playback.start(scene);
    await wait(2 * ANIMATION);
    expect(calls).toEqual(["deal>0", "0>1"]);
  });

  test("panels see a move only once the scene has shown it", async () => {
    const { playback } = started();
    playback.push(moment(6, { by: FRIEND }));
    expect([playback.shown.value.moves, playback.latest.value.moves]).toEqual([5, 6]);
    expect(playback.arriving.value.moves).toBe(6);
    await wait(ANIMATION);
    expect([playback.shown.value.moves, playback.arriving.value]).toEqual([6, null]);
  });

  test.each([
    ["a resume", moment(9)],
    ["a resume one move on", moment(6)],
    ["a take-back", moment(4)],
    ["a concession", moment(5, { phase: "finished" })],
  ])("%s is drawn at once", (_, next) => {
    const { playback, calls } = started();
    playback.push(next);
    expect(calls).toEqual(["show 5", `show ${next.moves}`]);
  });

  test("a change of seat waits for the move before it", async () => {
    const { playback, calls } = started();
    playback.push(moment(6, { by: ME }));
    playback.push(moment(6, { seat: FRIEND }));
    expect(calls).toEqual(["show 5", "5>6"]);
    await wait(ANIMATION);
    expect(calls.at(-1)).toBe("show 6 to 1");
  });

  test("a run of bot moves is spaced out, each after a visible pause", async () => {
    const { playback, calls } = started();
    playback.push(moment(6, { by: BOT }));
    playback.push(moment(7, { by: BOT }));
    await wait(PAUSE - 1);
    expect([playback.thinking.value, calls.length]).toEqual([BOT, 1]);
    await wait(1);
    expect([playback.thinking.value, calls.at(-1)]).toEqual([null, "5>6"]);
    await wait(ANIMATION);
    expect(playback.thinking.value).toBe(BOT);
    await wait(PAUSE + ANIMATION);
    expect([playback.thinking.value, playback.shown.value.moves]).toEqual([null, 7]);
  });

  test("no bot considers while several seats are due", () => {
    const { playback, calls } = started(moment(5, { waitingOn: [ME, BOT] }));
    playback.push(moment(6, { by: BOT }));
    expect([playback.thinking.value, calls.at(-1)]).toEqual([null, "5>6"]);
  });

  test("the player's own move cuts short all that led up to it", async () => {
    const { playback, calls, passed } = started();
    playback.push(moment(6, { by: BOT }));
    playback.push(moment(7, { by: BOT }));
    playback.push(moment(8, { by: ME }));
    expect([playback.thinking.value, ...calls]).toEqual([null, "show 5", "show 7", "7>8"]);
    await wait(10 * PAUSE);
    expect([calls.length, passed]).toEqual([3, [5, 6, 7, 8]]);
  });

  test("it hurries when people's moves pile up, and skips when they bury it", async () => {
    const { playback, calls } = started();
    for (let moves = 6; moves <= 9; moves++) playback.push(moment(moves, { by: FRIEND }));
    await wait(4 * ANIMATION);
    expect(calls).toEqual(["show 5", "5>6", "6>7 x0.5", "7>8", "8>9"]);
    for (let moves = 10; moves <= 30; moves++) playback.push(moment(moves, { by: FRIEND }));
    await wait(ANIMATION);
    expect(calls.slice(5)).toEqual(["9>10", "show 30"]);
  });

  test("a touch hurries the bots' moves, skips none, and leaves later ones at their pace", async () => {
    const { playback, calls } = started();
    playback.push(moment(6, { by: BOT }));
    playback.push(moment(7, { by: BOT }));
    expect(playback.lagging.value).toBe(true);
    playback.hurry();
    await wait(ANIMATION);
    expect([playback.lagging.value, ...calls]).toEqual([false, "show 5", "5>6 x0.5", "6>7 x0.5"]);
    playback.push(moment(8, { by: BOT }));
    await wait(PAUSE);
    expect(calls.at(-1)).toBe("7>8");
  });

  test("a hidden tab is never animated", () => {
    const { playback, calls } = started(moment(0), { hidden: () => true });
    playback.push(moment(1, { by: BOT }));
    expect(calls).toEqual(["show 0", "show 1"]);
  });

  test("the speed setting reaches the scene", () => {
    expect(started(moment(0), { timeScale: () => 0 }).calls).toEqual(["deal>0 x0"]);
  });

  test("an animation that fails does not hold up the game", async () => {
    const { playback, scene } = started();
    const complaint = vi.spyOn(console, "error").mockImplementation(() => {});
    scene.animate = () => Promise.reject(new Error("broken"));
    playback.push(moment(6, { by: FRIEND }));
    await wait(0);
    expect([playback.shown.value.moves, complaint.mock.calls.length]).toEqual([6, 1]);
    complaint.mockRestore();
  });

  test("once stopped, it leaves the scene alone", async () => {
    const { playback, calls } = started();
    playback.push(moment(6, { by: BOT }));
    playback.stop();
    playback.push(moment(20));
    await wait(10 * PAUSE);
    expect(calls).toEqual(["show 5"]);
  });
});

describe("handing the device over", () => {
  test("the table starts covered", () => {
    const handOver = new HandOver(started().playback);
    expect([handOver.to.value, handOver.waiting]).toEqual([ME, true]);
    handOver.accept();
    expect([handOver.to.value, handOver.waiting]).toEqual([null, false]);
  });

  test.each([
    ["in the middle of the deal", true, ["deal>0", "show 0 to 1"]],
    ["before the scene is ready", false, ["deal>0"]],
  ])(
    "the first cover asks for whoever moves first, who may lift it %s",
    async (_, ready, drawn) => {
      const { playback, scene, calls } = table(moment(0));
      const animate = vi.spyOn(scene, "animate");
      const handOver = new HandOver(playback);
      if (ready) playback.start(scene);
      handOver.push(moment(0, { seat: FRIEND, waitingOn: [FRIEND] }));
      expect(handOver.to.value).toBe(FRIEND);
      handOver.accept();
      expect([handOver.waiting, playback.shown.value.seat]).toEqual([false, FRIEND]);
      if (!ready) playback.start(scene);
      await wait(2 * ANIMATION);
      expect([calls, playback.shown.value.seat]).toEqual([drawn, FRIEND]);
      expect(animate.mock.lastCall[1].seat).toBe(ready ? ME : FRIEND);
    },
  );

  test("nothing sees the next hand until its owner is ready", async () => {
    const { playback, calls } = started();
    const handOver = new HandOver(playback);
    handOver.accept();
    handOver.push(moment(6, { by: ME }));
    handOver.push(moment(6, { seat: FRIEND }));
    expect([handOver.to.value, handOver.waiting]).toEqual([null, true]);
    await wait(ANIMATION);
    expect([handOver.to.value, playback.latest.value.seat]).toEqual([FRIEND, ME]);
    expect(calls).toEqual(["show 5", "5>6"]);
    handOver.accept();
    expect([handOver.to.value, calls.at(-1)]).toEqual([null, "show 6 to 1"]);
  });
});
