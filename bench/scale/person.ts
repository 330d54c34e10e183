/** Someone with as many results and tables as a device keeps, against a tenth of each. */
import { nanoid } from "nanoid";
import { games } from "#shared/games/index.ts";
import { at, range } from "#shared/lists.ts";
import { openPage } from "#tests/browser/harness.ts";
import { repeat } from "../movers.ts";
import { createTable } from "../party.ts";
import { atMost, figure, type Row } from "../row.ts";
import { growthIn, inTurn, timed } from "./jobs.ts";
import { pageCost } from "./visit.ts";

const RESULTS = 5000;
const TABLES = 40;
const IDS = Object.keys(games);

const resultAt = (table: string, number: number) => ({
  path: `/t/${table}/replay/${number}`,
  game: at(IDS, number % IDS.length),
  at: 1_800_000_000_000 + number * 600_001,
  won: number % 3 === 0,
  score: number % 100,
});

/** What a device stores. Every table has a game in play, so the home page shows them all. */
async function makeDevice(origin: string, share: number) {
  const key = nanoid(32);
  const tables = await repeat(TABLES * share, () => createTable(origin, { game: "golf", key }));
  return {
    key,
    name: "Ann",
    visits: tables.map(({ id }) => ({
      id,
      local: false,
      game: "golf",
      seat: 0,
      phase: "playing",
      due: false,
    })),
    results: range(RESULTS * share).map((number) =>
      resultAt(at(tables, number % tables.length).id, number),
    ),
  };
}
type Device = Awaited<ReturnType<typeof makeDevice>>;

/** The body of the request that the page makes once it has one more result. */
async function syncAfterGame(origin: string, device: Device): Promise<string> {
  const { page, context } = await openPage(null, { device });
  const nextSync = () => page.waitForResponse("**/api/player/sync");
  await Promise.all([nextSync(), page.goto(`${origin}/you`)]);
  await page.waitForFunction(() => localStorage["tableside.player"]?.includes("results"));
  const results = [resultAt(at(device.visits, 0).id, RESULTS)];
  const file = JSON.stringify({ tableside: "device", format: 1, values: { results } });
  const synced = nextSync();
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "more.json", mimeType: "application/json", buffer: Buffer.from(file) });
  const body = (await synced).request().postData() ?? "";
  await context.close();
  return body;
}

/** Sends that request again and again, each time as a new change to the newest revisions. */
function makeSyncer(origin: string, body: string): () => Promise<number> {
  const asked: { known: object; changed: Record<string, string> } = JSON.parse(body);
  let round = 0;
  return () =>
    timed(async () => {
      const padding = " ".repeat(++round % 2);
      const changed = Object.fromEntries(
        Object.entries(asked.changed).map(([name, text]) => [name, text + padding]),
      );
      const response = await fetch(`${origin}/api/player/sync`, {
        method: "POST",
        headers: { "CF-Connecting-IP": nanoid() },
        body: JSON.stringify({ ...asked, changed }),
      });
      if (!response.ok) throw new Error(`No sync: ${await response.text()}`);
      asked.known = (await response.json()).revisions;
    });
}

export async function measurePerson(origin: string): Promise<Row[]> {
  const devices = [await makeDevice(origin, 0.1), await makeDevice(origin, 1)] as const;
  const bodies = [
    await syncAfterGame(origin, devices[0]),
    await syncAfterGame(origin, devices[1]),
  ] as const;
  const sync = await inTurn(
    21,
    [makeSyncer(origin, bodies[0]), makeSyncer(origin, bodies[1])],
    (syncer) => syncer(),
  );
  const home = await inTurn(3, devices, (device) =>
    pageCost(origin, device, "[aria-labelledby=yours-title] li:last-child"),
  );
  const you = await inTurn(3, devices, (device) => pageCost(`${origin}/you`, device, ".chart"));

  const growth = growthIn("ms");
  const [usual, large] = [bodies[0].length / 1000, bodies[1].length / 1000];
  return [
    growth(
      `API: a sync after a game, with ${RESULTS} results and ${TABLES} tables against a tenth`,
      ...sync,
      10,
    ),
    // That is a second of a slow phone's uplink.
    atMost("page: what it sends in that sync", large, "KB", 90, `${figure(usual)} KB with a tenth`),
    growth("page: that person's home page", ...home, 10),
    growth("page: their statistics", ...you, 10),
  ];
}
