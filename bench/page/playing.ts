/**
 * A table in play. The page holds the host's seat, and so does a client here with the same key:
 * that one makes the moves, so no game's controls need be known.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { openPage, PHONE, type Visitor } from "#tests/browser/harness.ts";
import { liveBytes, snapshotPage } from "../heap.ts";
import { repeat } from "../movers.ts";
import { type Entry, Party, type PartyOptions } from "../party.ts";
import { atMost, figure, median, percentile, type Row } from "../row.ts";
import { DRAWN, ROUND_TRIP_MS, slowCpu } from "./loading.ts";
import {
  countGameObjects,
  framesUntilStill,
  timeFrames,
  watchForAnswer,
  watchWaits,
} from "./probes.ts";
import { startRelay } from "./relay.ts";

const REMATCHES = 20;
const LIT = '.stage-spot[aria-disabled="false"]';
/** A game is watched until bots have answered this many moves, or the most moves have been made. */
const ANSWERS = 5;
const MOST_MOVES = 16;

interface Sitting extends Visitor, AsyncDisposable {
  party: Party;
}

async function sitDown(
  origin: string,
  entry: Entry,
  speed: string,
  options?: PartyOptions,
): Promise<Sitting> {
  const party = await Party.start(origin, entry, options);
  const visitor = await openPage(null, { screen: PHONE, device: { key: party.host.key, speed } });
  await visitor.page.addInitScript(timeFrames);
  await visitor.page.goto(`${origin}/t/${party.id}`);
  await visitor.page.locator(".stage > canvas").waitFor();
  return {
    ...visitor,
    party,
    async [Symbol.asyncDispose]() {
      party.close();
      await visitor.context.close();
    },
  };
}

/** Ends the game, and waits for the page to have mounted the next one. */
async function rematch({ party, page }: Sitting): Promise<void> {
  for (const player of party.players) {
    if ((await party.settled()).phase === "playing") await player.order({ type: "concede" });
  }
  await page.getByRole("button", { name: "Rematch" }).waitFor();
  for (const player of party.players) await player.order({ type: "rematch" });
  await page.getByRole("button", { name: "Rematch" }).waitFor({ state: "detached" });
  await page.locator(".stage > canvas").waitFor();
}

export async function measureFrames(origin: string, entry: Entry): Promise<Row[]> {
  await using sitting = await sitDown(origin, entry, "normal", { seats: entry.game.seating.max });
  const { page, party } = sitting;
  await page.evaluate(framesUntilStill);
  await rematch(sitting);
  const deal = await page.evaluate(framesUntilStill);
  const pause = entry.id === "poker-pool" ? 4000 : 250;
  await repeat(30, () => party.move().then((moved) => sleep(moved === null ? 0 : pause)));
  const play = await page.evaluate(framesUntilStill);
  await sleep(2000);
  const idle = await page.evaluate(() => window.scriptTimes.size);
  const [inDeal, inPlay] = [percentile([0, ...deal], 95), percentile(play, 95)];
  const note = `deal ${figure(inDeal)} ms over ${deal.length} frames; play ${figure(inPlay)} ms over ${play.length}`;
  return [
    atMost("script time per frame, 95th percentile", Math.max(inDeal, inPlay), "ms", 4, note),
    atMost("frames drawn while nothing moves", idle, "frames", 0, "in 2 s"),
  ];
}

/** Against `hard` bots online, on a cheap phone with a poor network, at the usual pace. */
export async function measureWaits(origin: string, entry: Entry): Promise<Row[]> {
  using relay = await startRelay(origin);
  await using sitting = await sitDown(relay.url, entry, "normal", { bot: "hard" });
  const { page, party } = sitting;
  const caughtUp = async (): Promise<void> => {
    await party.settled();
    await sleep(2 * ROUND_TRIP_MS);
    await page.locator(`${DRAWN}[data-lagging=false]`).waitFor({ timeout: 120_000 });
  };
  await caughtUp();
  relay.delay = ROUND_TRIP_MS;
  await slowCpu(sitting);
  const seen = await page.evaluateHandle(watchWaits);
  const waits: number[] = [];
  for (let moves = 0; moves < MOST_MOVES && waits.length < ANSWERS; moves++) {
    const movedAt = Date.now();
    if ((await party.move()) === null) await rematch(sitting);
    await caughtUp();
    const answered = (await seen.jsonValue()).botMoves.find((at) => at > movedAt);
    if (answered) waits.push(answered - movedAt);
  }
  const { tasks } = await seen.jsonValue();
  const long = `${tasks.length} of 50 ms or more`;
  const rows = [atMost("longest task while playing", Math.max(0, ...tasks), "ms", 100, long)];
  // Where everyone moves at once, nobody waits for a bot.
  if (waits.length === 0) return rows;
  const note = `with its 650 ms pause to think: ${waits.map(figure).join(", ")}`;
  return [
    ...rows,
    atMost("move to next bot's move on screen", median(waits), "ms", Infinity, note),
  ];
}

export async function measureTouch(origin: string, entry: Entry): Promise<Row> {
  using relay = await startRelay(origin);
  await using sitting = await sitDown(relay.url, entry, "normal");
  const { page, party } = sitting;
  let touches = 0;
  const frames = await repeat(5, async () => {
    // A pool table is touched on its cloth. A card table must have got to where a card can be played.
    const target = page
      .locator(entry.id === "poker-pool" ? ".table:has(.pool-controls:enabled) .stage" : LIT)
      .first();
    for (;;) {
      const { waitingOn, phase } = await party.settled();
      if (phase === "finished") await rematch(sitting);
      else if (!waitingOn.includes(party.host.state?.seat ?? -1)) await party.move();
      else if (await page.evaluate(framesUntilStill).then(() => target.isVisible())) break;
      else await party.move();
    }
    relay.delay = 200;
    const watch = await page.evaluateHandle(watchForAnswer);
    const spot = entry.id === "poker-pool" ? { x: 160, y: 400 } : { x: 20, y: 20 };
    await target.tap({ position: { ...spot, y: spot.y + 4 * touches++ }, force: true });
    const count = await watch.evaluate((each) => each.frames);
    await page.evaluate(framesUntilStill);
    relay.delay = 0;
    await page.keyboard.press("Escape");
    return count;
  });
  return atMost(
    "touch to visible answer, 200 ms away",
    median(frames),
    "frames",
    1,
    frames.join(", "),
  );
}

export async function measureReturn(origin: string, entry: Entry): Promise<Row> {
  using relay = await startRelay(origin);
  await using sitting = await sitDown(relay.url, entry, "instant");
  const times: number[] = [];
  for (const outage of [1000, 2300, 4700, 8100]) {
    relay.cut();
    await sleep(outage);
    const answered = new Promise((resume) =>
      sitting.page.on("websocket", (socket) => socket.once("framereceived", resume)),
    );
    const restoredAt = performance.now();
    relay.restore();
    await Promise.race([answered, sleep(30_000, null, { ref: false })]);
    times.push(performance.now() - restoredAt);
  }
  const note = `the worst of ${times.map(figure).join(", ")}`;
  return atMost("socket back after the network returns", Math.max(...times), "ms", 1000, note);
}

export async function measureLeaks(origin: string, entry: Entry): Promise<Row[]> {
  await using sitting = await sitDown(origin, entry, "instant");
  const { page, party, context } = sitting;
  const devtools = await context.newCDPSession(page);
  let due: boolean | undefined;
  const isDue = async (): Promise<boolean> => (await party.settled()).waitingOn.includes(0);
  const after = async (rematches: number): Promise<{ heap: number; objects: number }> => {
    await repeat(rematches, () => party.play(30).then(() => rematch(sitting)));
    // The screen of whoever starts has more on it, such as a cue.
    due ??= await isDue();
    while ((await isDue()) !== due) await rematch(sitting);
    await page.evaluate(framesUntilStill);
    return {
      heap: liveBytes(await snapshotPage(devtools)) / 1e6,
      objects: await page.evaluate(countGameObjects),
    };
  };
  const first = await after(1);
  const last = await after(REMATCHES - 1);
  const grown = (name: string, key: "heap" | "objects", unit: string, target: number): Row =>
    atMost(
      `${name} after ${REMATCHES} rematches`,
      last[key] / first[key],
      "x first",
      target,
      `${figure(first[key])} to ${figure(last[key])}${unit}`,
    );
  return [grown("heap", "heap", " MB", 1.05), grown("game objects", "objects", "", 1)];
}
