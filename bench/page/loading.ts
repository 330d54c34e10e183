/** How much a visit downloads, and how long it takes on a cheap phone with a poor network. */
import { gzipSync } from "node:zlib";
import { nanoid } from "nanoid";
import type { Page } from "playwright-core";
import { openPage, PHONE, type Visitor } from "#tests/browser/harness.ts";
import { repeat } from "../movers.ts";
import { createTable, type Entry } from "../party.ts";
import { atMost, figure, median, type Row } from "../row.ts";
import { followSteps, type Steps } from "./probes.ts";
import { startRelay } from "./relay.ts";

const BYTES_A_SECOND = 1.6e6 / 8;
export const ROUND_TRIP_MS = 150;
const CPU_SLOWED = 4;

/** What is on the page once each step can be taken. */
const HOME = ".play-buttons button";
const SEATED = ".seat-yours";
export const DRAWN = ".table:has(.stage > canvas):not(:has(.scene-area > .loading))";
/** Poker Pool tosses for the break. If the bot wins, the game is under way once it is seen to think. */
const PLAYABLE = `${DRAWN}[data-lagging=false] [data-due=true], ${DRAWN} .table-thinking`;

/** A newcomer has the coach, which other scripts go without. */
const NEWCOMER = { coach: true };

export async function slowCpu({ context, page }: Visitor): Promise<void> {
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWED });
}

async function coldVisitor(): Promise<Visitor> {
  const visitor = await openPage(null, { screen: PHONE, device: NEWCOMER });
  const devtools = await visitor.context.newCDPSession(visitor.page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await slowCpu(visitor);
  return visitor;
}

/** Opens an address, and gives the page's own clock when it has got where `followSteps` leads. */
async function open(page: Page, url: string): Promise<number> {
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => window.arrival);
}

const playAtOnce = ({ game }: Entry): Steps => ({
  press: `article[aria-label="${game.title}"] ${HOME}`,
  until: PLAYABLE,
});

async function kilobytes(urls: string[]): Promise<number> {
  let bytes = 0;
  for (const url of new Set(urls)) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  return bytes / 1000;
}

async function untilUsable(url: string, selector: string): Promise<{ time: number; size: number }> {
  const { page, context } = await coldVisitor();
  await page.addInitScript(followSteps, { until: selector });
  const time = await open(page, url);
  const arrived = await page.evaluate(
    (by) =>
      performance
        .getEntriesByType("resource")
        .filter(({ startTime, duration }) => startTime + duration <= by)
        .map(({ name }) => name),
    time,
  );
  await context.close();
  const size = await kilobytes([url, ...arrived.filter((name) => /\.(js|css)$/.test(name))]);
  return { time, size };
}

async function firstGame(
  origin: string,
  entry: Entry,
): Promise<{ time: number; size: number; requests: number; calls: number }> {
  const { page, context } = await coldVisitor();
  const files: string[] = [];
  let calls = 0;
  // Home asks for the lobby by itself, and that is no part of the game.
  const call = (url: string): void => void (/api\/(lobby|tables\?)/.test(url) || calls++);
  context.on("request", (request) => {
    const url = request.url();
    if (url.includes("/api/")) call(url);
    else if (url.startsWith(origin)) files.push(url);
  });
  page.on("websocket", (socket) => call(socket.url()));
  await page.addInitScript(followSteps, playAtOnce(entry));
  const time = await open(page, origin);
  await page.locator(".stage").tap({ force: true });
  await page.waitForTimeout(2000);
  await context.close();
  // One file may be named with several fragments.
  const distinct = [...new Set(files.map((url) => url.replace(/#.*/, "")))];
  return { time, size: await kilobytes(distinct), requests: distinct.length, calls };
}

/** Chromium does not throttle a service worker, so a relay adds the delay. */
async function secondVisit(origin: string, entry: Entry): Promise<number> {
  using relay = await startRelay(origin);
  const visitor = await openPage(null, { screen: { ...PHONE, serviceWorkers: "allow" } });
  const { page, context } = visitor;
  await page.addInitScript(followSteps, playAtOnce(entry));
  await open(page, relay.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
  relay.delay = ROUND_TRIP_MS;
  await slowCpu(visitor);
  const time = await open(page, relay.url);
  await context.close();
  return time;
}

const timed = (name: string, times: number[], target: number): Row =>
  atMost(name, median(times), "ms", target, times.map(figure).join(", "));

const valuesOf = <Key extends string>(visits: Record<Key, number>[], key: Key): number[] =>
  visits.map((visit) => visit[key]);

export async function measureHome(origin: string, visits: number): Promise<Row[]> {
  const homes = await repeat(visits, () => untilUsable(origin, HOME));
  return [
    timed("home is usable", valuesOf(homes, "time"), 700),
    atMost("first page, gzipped", median(valuesOf(homes, "size")), "KB", 55),
  ];
}

export async function measureLoading(origin: string, entry: Entry, visits: number): Promise<Row[]> {
  const joins = await repeat(visits, async () => {
    const { url } = await createTable(origin, { game: entry.id, key: nanoid(32) });
    return untilUsable(url, SEATED);
  });
  const plays = await repeat(visits, () => firstGame(origin, entry));
  // A third visit would be quicker, with its scripts already compiled.
  const returns = await repeat(visits, () => secondVisit(origin, entry));
  const most = (key: "size" | "requests" | "calls"): number => Math.max(...valuesOf(plays, key));
  return [
    timed("link opened to seated", valuesOf(joins, "time"), 1000),
    timed("home opened to a playable table", valuesOf(plays, "time"), 2400),
    atMost("requests for a first game", most("requests"), "", 25),
    atMost("a first game, gzipped", most("size"), "KB", entry.id === "last-light" ? 500 : 400),
    atMost("server requests in a game against bots", most("calls"), "", 0),
    timed("a second visit, opened to playable", returns, 800),
  ];
}
