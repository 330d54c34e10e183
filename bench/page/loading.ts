/** How much a first visit downloads, and how long it takes on a phone's connection. */
import { gzipSync } from "node:zlib";
import { nanoid } from "nanoid";
import type { Page } from "playwright-core";
import { openPage, PHONE, type Visitor } from "#tests/browser/harness.ts";
import { repeat } from "../movers.ts";
import { createTable, type Entry } from "../party.ts";
import { atMost, median, type Row } from "../row.ts";

const VISITS = 5;
const BYTES_A_SECOND = 9e6 / 8;

/** What is on the page once each step can be taken. */
const HOME = ".play-buttons button";
const SEATED = ".seat-yours";
export const LIT = '.stage-spot[aria-disabled="false"]';
/** In Poker Pool the bot breaks half the time, and the game is then under way once it does. */
const PLAYABLE = `${LIT}, .ark-box button:enabled, .pool-controls:enabled, .table:has(.pool-controls) .table-thinking`;

interface Visit {
  time: number;
  bytes: number;
}

async function coldVisit(url: string): Promise<Visitor & { requests: string[] }> {
  const visitor = await openPage(null, { screen: PHONE });
  const requests: string[] = [];
  visitor.context.on("request", (request) => requests.push(request.url()));
  const devtools = await visitor.context.newCDPSession(visitor.page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 60,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await visitor.page.goto(url, { waitUntil: "commit" });
  return { ...visitor, requests };
}

/** The page's own clock when something appears. Playwright's waits are too coarse for this. */
const timeOf = (page: Page, selector: string): Promise<number> =>
  page.evaluate(async (wanted) => {
    while (!document.querySelector(wanted)) {
      if (performance.now() > 60_000) throw new Error(`${wanted} never appeared.`);
      await new Promise((resume) => setTimeout(resume, 4));
    }
    return performance.now();
  }, selector);

async function gzipped(urls: string[]): Promise<number> {
  let bytes = 0;
  for (const url of new Set(urls)) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  return bytes;
}

async function untilUsable(url: string, selector: string): Promise<Visit> {
  const { page, context } = await coldVisit(url);
  const time = await timeOf(page, selector);
  const arrived = await page.evaluate(
    (by) =>
      performance
        .getEntriesByType("resource")
        .filter(({ startTime, duration }) => startTime + duration <= by)
        .map(({ name }) => name),
    time,
  );
  await context.close();
  return {
    time,
    bytes: await gzipped([url, ...arrived.filter((name) => /\.(js|css)$/.test(name))]),
  };
}

async function playNow(origin: string, { game }: Entry): Promise<Visit & { calls: number }> {
  const { page, context, requests } = await coldVisit(origin);
  const tile = page.getByRole("article", { name: game.title });
  const button = tile.getByRole("button", { name: "Play now" });
  await button.evaluate((element) =>
    element.addEventListener("pointerdown", () => performance.mark("touch")),
  );
  // Home asks for the lobby by itself, and that is no part of the game.
  await page.waitForLoadState("networkidle");
  const fromHome = requests.length;
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await button.tap();
  const playable = await timeOf(page, PLAYABLE);
  const touched = await page.evaluate(() => performance.getEntriesByName("touch")[0]?.startTime);
  await page.locator(PLAYABLE).first().tap({ force: true });
  await page.waitForTimeout(1000);
  await context.close();
  const isCall = (url: string): boolean => /^\/(api|t)\//.test(new URL(url).pathname);
  return {
    time: playable - (touched ?? Number.NaN),
    bytes: await gzipped(requests.filter((url) => url.startsWith(origin) && !isCall(url))),
    calls: sockets + requests.slice(fromHome).filter(isCall).length,
  };
}

const kilobytes = (visits: Visit[]): number => median(visits.map(({ bytes }) => bytes)) / 1000;
const milliseconds = (visits: Visit[]): number => median(visits.map(({ time }) => time));

export async function measureHome(origin: string): Promise<Row> {
  const visits = await repeat(VISITS, () => untilUsable(origin, HOME));
  return atMost("before home is usable, gzipped", kilobytes(visits), "KB", 55);
}

export async function measureLoading(origin: string, entry: Entry): Promise<Row[]> {
  const joins = await repeat(VISITS, async () => {
    const { url } = await createTable(origin, { game: entry.id, key: nanoid(32) });
    return untilUsable(url, SEATED);
  });
  const plays = await repeat(VISITS, () => playNow(origin, entry));
  const calls = Math.max(...plays.map((each) => each.calls));
  return [
    atMost("before the waiting room is usable, gzipped", kilobytes(joins), "KB", 55),
    atMost("link opened to seated", milliseconds(joins), "ms", 1000, "no clicks"),
    atMost("home to a playable table", milliseconds(plays), "ms", 2000, "one click"),
    atMost("everything for a first game, gzipped", kilobytes(plays), "KB", 600),
    atMost("server requests in a game against bots", calls, "", 0),
  ];
}
