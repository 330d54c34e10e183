import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { readDevice } from "#tests/fixtures/devices.ts";
import { readFixture } from "#tests/fixtures/read.ts";
import { openPage, startServer } from "./harness.ts";
import { atRest, seen } from "./stage.ts";

/** Fills IndexedDB as release 0.1.1 did. */
const keepLocalGames = (saved) =>
  new Promise((resolve) => {
    const opening = indexedDB.open("keyval-store");
    opening.onupgradeneeded = () => opening.result.createObjectStore("keyval");
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("keyval", "readwrite");
      for (const { id, contents, archive } of saved) {
        transaction.objectStore("keyval").put(contents, `table/${id}`);
        transaction.objectStore("keyval").put(archive, `archive/${id}`);
      }
      transaction.oncomplete = resolve;
    };
  });

test("a device that 0.1.1 left keeps its data, and its games and replays open in their scenes", async () => {
  const server = await startServer();
  const device = readDevice("device-1.json");
  const saved = readFixture("local-games-1.json.gz").filter(({ id }) => !id.includes("tuned"));
  const visits = saved.map(({ id, game, phase }) => ({
    id,
    local: true,
    game,
    seat: 0,
    phase,
    due: true,
  }));
  const { page, errors } = await openPage(`${server.url}/you`, {
    screen: { viewport: { width: 900, height: 600 } },
    device: { ...device.values, visits },
  });
  await page.evaluate(keepLocalGames, saved);

  const exported = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export", exact: true }).click();
  const { values } = await json(await (await exported).createReadStream());
  expect(values).toMatchObject(device.opened);

  await page.goto(server.url);
  await page.locator(`a[href="/local/${saved[0].id}"]`).waitFor();

  for (const { id, phase } of saved) {
    const path = phase === "playing" ? id : `${id}/replay/1?move=2`;
    await page.goto(`${server.url}/local/${path}`);
    await atRest(page);
    await expect
      .poll(async () => (await seen(page, /./)).length, { message: id })
      .toBeGreaterThan(4);
    if (phase === "finished") {
      await page.getByRole("button", { name: "All moves" }).click();
      await page.getByText("Fair deal").waitFor();
    }
  }
  expect(errors).toEqual([]);
});
