import { expect, test, vi } from "vitest";
import { storedDevices } from "#tests/fixtures/devices.ts";
import { readFixture } from "#tests/fixtures/read.ts";

/** A page that has just loaded over this storage, with every portable value declared. */
async function openDevice(kept) {
  const localStorage = { getItem: (key) => kept.get(key) ?? null, setItem: kept.set.bind(kept) };
  vi.stubGlobal("window", { localStorage });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("matchMedia", () => new EventTarget());
  vi.resetModules();
  vi.doMock("#web/text.ts", () => ({}));
  const modules = import.meta.glob([
    "../../web/identity.ts",
    "../../web/device/{feats,results,settings}.ts",
    "../../web/games/*/{preferences,progress}.ts",
  ]);
  for (const load of Object.values(modules)) await load();
  return import("#web/device/export.ts");
}

test.each(storedDevices())("$file imports whole, and lasts", async ({ text, opened }) => {
  const kept = new Map();
  const { importFile } = await openDevice(kept);
  expect(importFile(new TextEncoder().encode(text))).toEqual({ ok: true });
  expect((await openDevice(kept)).makeExport().values).toMatchObject(opened);
});

test.each(storedDevices())("the device that wrote $file opens whole", async (device) => {
  const { format, values } = JSON.parse(device.text);
  const kept = Object.entries(values).map(([name, value]) => [
    `tableside.${name}`,
    JSON.stringify({ format, value }),
  ]);
  expect((await openDevice(new Map(kept))).makeExport().values).toMatchObject(device.opened);
});

test("a new device takes all that a Player in format 1 holds, and parts it the same way", async () => {
  const { values, device } = readFixture("player-1.json");
  await openDevice(new Map());
  const { carried } = await import("#web/device/storage.ts");
  const { results, memberships } = await import("#web/device/results.ts");
  const { visits } = await import("#web/device/visits.ts");
  for (const [name, text] of Object.entries(values)) carried.get(name).take(text, "replace");
  expect({ results: results.value, memberships: memberships.value, visits: visits.value }).toEqual(
    device,
  );
  for (const [name, text] of Object.entries(values))
    expect(JSON.parse(carried.get(name).read()), name).toEqual(JSON.parse(text));
});

test("one more result, on a device that is full, sends two pieces that bring another level", async () => {
  const result = (at) => ({ path: `/t/x/replay/${at}`, game: "golf", at, won: true, score: 1 });
  const full = JSON.stringify({
    format: 1,
    value: Array.from({ length: 5000 }, (_, at) => result(at)),
  });
  const open = async () => {
    await openDevice(new Map([["tableside.results", full]]));
    return {
      ...(await import("#web/device/storage.ts")),
      ...(await import("#web/device/results.ts")),
    };
  };
  const [phone, laptop] = [await open(), await open()];
  phone.noteResult(result(5001));
  const sent = [...phone.carried].filter(
    ([name, { read }]) => read() !== laptop.carried.get(name).read(),
  );
  expect(sent.map(([name]) => name)).toEqual(["results.0", "results.9"]);
  for (const [name, { read }] of sent) laptop.carried.get(name).take(read(), "replace");
  expect(laptop.results.value).toEqual(phone.results.value);
});
