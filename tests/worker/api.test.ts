import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { call, join, keyOf, makeTable, playing, playOut, read, SITE, stubOf } from "./client.ts";

const key = keyOf("ann");

async function refusal(path, init) {
  const response = await call(path, init);
  const { error } = await response.json();
  expect(error.message).toMatch(/\w+ \w+/);
  return [response.status, error.code];
}

describe("making a table", () => {
  test("gives its id and link, and by default it is unlisted and has no clock", async () => {
    const response = await call("/api/tables", { json: { game: "golf", key } });
    const { id, url } = await response.json();
    expect([response.status, url]).toEqual([201, `${SITE}/t/${id}`]);
    const { settings, you } = (await join(id, "ann")).table();
    expect([settings.listed, settings.clock, you.host]).toEqual([false, "off", true]);
  });

  test.each([
    [{ game: "chess", key }, 400, "table/unknown-game"],
    [{ game: "constructor", key }, 400, "table/unknown-game"],
    [{ game: "golf", key: "short" }, 400, "api/bad-request"],
    [{ game: "golf", key, options: { holes: 19 } }, 400, "table/bad-options"],
    [{ game: "golf", key, options: [] }, 400, "table/bad-options"],
    [{ game: "golf", key, listed: "yes" }, 400, "api/bad-request"],
    [null, 400, "api/bad-request"],
    [{ game: "golf", key, options: "x".repeat(5000) }, 413, "api/too-large"],
  ])("refuses case %#", async (json, status, code) => {
    expect(await refusal("/api/tables", { json })).toEqual([status, code]);
  });

  test("refuses a body that is not JSON", async () => {
    const init = { method: "POST", body: "{game:" };
    expect(await refusal("/api/tables", init)).toEqual([400, "api/bad-request"]);
  });

  test("is limited for one address, and not for its neighbours", async () => {
    const init = { json: { game: "none", key }, headers: { "CF-Connecting-IP": "flood" } };
    let allowed = 0;
    while (allowed < 400 && (await call("/api/tables", init)).status !== 429) allowed++;
    // The count starts again each minute, which may fall inside this test.
    expect(allowed).toBeGreaterThanOrEqual(120);
    expect(allowed).toBeLessThanOrEqual(240);
    expect(await makeTable()).toHaveLength(10);
  });
});

describe("looking a table up", () => {
  test("works with its code as people type it, or a pasted link", async () => {
    const id = await makeTable();
    const forms = [`${id.slice(0, 5)}-${id.slice(5)}`.toUpperCase(), ` ${id} `, `${SITE}/t/${id}`];
    for (const form of forms) {
      expect(await read(`/api/tables/${encodeURIComponent(form)}`)).toMatchObject({ id });
    }
  });

  test("an unknown id is a 404 everywhere, and stores nothing", async () => {
    const id = "2222222222";
    const upgrade = { headers: { Upgrade: "websocket" } };
    expect(await refusal(`/api/tables/${id}`)).toEqual([404, "table/not-found"]);
    expect(await refusal("/api/tables/nonsense")).toEqual([404, "table/not-found"]);
    expect(await refusal(`/api/tables/${id}/socket`, upgrade)).toEqual([404, "table/not-found"]);
    expect(await refusal(`/api/tables/${id}/record`)).toEqual([404, "table/no-record"]);
    expect((await call(`/t/${id}`)).status).toBe(404);
    await runInDurableObject(stubOf(id), async (_, { storage }) => {
      expect(storage.sql.exec("SELECT name FROM sqlite_master").toArray()).toEqual([]);
      expect(await storage.getAlarm()).toBe(null);
    });
  });

  test("other mistakes are named", async () => {
    const id = await makeTable();
    expect(await refusal("/api/nothing")).toEqual([404, "api/not-found"]);
    expect(await refusal(`/api/tables/${id}/socket`)).toEqual([426, "api/not-a-socket"]);
    expect(await refusal(`/api/tables/${id}/record?game=x`)).toEqual([400, "api/bad-request"]);
    expect(await refusal("/api/tables?game=chess")).toEqual([400, "table/unknown-game"]);
  });
});

test("a record is published when its game ends and not before, and outlives a rematch", async () => {
  const { id, tabs } = await playing(["ann"], { bots: ["normal"], options: { holes: 1 } });
  const [ann] = tabs;
  const { commitment } = ann.table();
  expect(await refusal(`/api/tables/${id}/record`)).toEqual([404, "table/no-record"]);
  await playOut(tabs);
  const { moves, result } = ann.state();
  await ann.send("rematch");
  const record = await read(`/api/tables/${id}/record`);
  expect(record).toMatchObject({ format: 1, commitment, outcome: { scores: result.scores } });
  expect(record.moves).toHaveLength(moves);
  expect(await read(`/api/tables/${id}/record?game=1`)).toEqual(record);
  expect(await refusal(`/api/tables/${id}/record?game=2`)).toEqual([404, "table/no-record"]);
});

describe("a table's page", () => {
  test.each(Object.keys(games))("names %s in its preview, and claims nothing", async (game) => {
    const id = await makeTable({ game });
    const before = await read(`/api/tables/${id}`);
    const html = await (await call(`/t/${id}?seat=1`)).text();
    expect(html).toContain(`<title>${games[game].title} on Tableside</title>`);
    expect(html).toContain(`property="og:title" content="${games[game].title} on Tableside"`);
    expect(await read(`/api/tables/${id}`)).toEqual(before);
  });

  test("and its API are found with whatever a sentence leaves on the link", async () => {
    const id = await makeTable({ game: "golf" });
    for (const tail of [".", ")", "。快来", "_", "-see", "%E2%80%8E", "%", "’s"]) {
      expect(await (await call(`/t/${id}${tail}`)).text(), tail).toContain("<title>Golf on");
      expect((await call(`/api/tables/${id}${tail}`)).status, tail).toBe(200);
    }
  });

  test("has a strict policy, and stays out of referrers, caches and search engines", async () => {
    const { headers } = await call(`/t/${await makeTable()}`);
    expect(headers.get("Content-Security-Policy")).toMatch(/^default-src 'self';[^*]*$/);
    expect(headers.get("Content-Security-Policy")).not.toContain("unsafe");
    expect(Object.fromEntries(headers)).toMatchObject({
      "cache-control": "no-store",
      "referrer-policy": "no-referrer",
      "x-content-type-options": "nosniff",
      "x-robots-tag": "noindex, nofollow",
    });
  });
});

describe("another site's page", () => {
  test.each(["https://other.example", "null", `${SITE}.other.example`, `${SITE}:8443`])(
    "at %s is refused",
    async (Origin) => {
      const id = await makeTable();
      const refused = [403, "api/foreign-origin"];
      const post = { json: { game: "golf", key }, headers: { Origin } };
      expect(await refusal("/api/tables", post)).toEqual(refused);
      const upgrade = { headers: { Origin, Upgrade: "websocket" } };
      expect(await refusal(`/api/tables/${id}/socket`, upgrade)).toEqual(refused);
    },
  );

  test("is told from our own", async () => {
    const tab = await join(await makeTable(), "ann", { headers: { Origin: SITE } });
    expect(tab.state().phase).toBe("waiting");
  });
});
