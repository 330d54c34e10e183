import { expect, test, vi } from "vitest";
import { storedDevices } from "#tests/fixtures/devices.ts";
import { readFixture } from "#tests/fixtures/read.ts";

const own = readFixture("own-values-1.json");

/** What every module that remembers something reads from this storage, by the value's name. */
async function valuesRead() {
  const getItem = (key) => JSON.stringify(own[key.replace("tableside.", "")]) ?? null;
  vi.stubGlobal("window", { localStorage: { getItem } });
  vi.stubGlobal("document", Object.assign(new EventTarget(), { querySelector: () => null }));
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("matchMedia", () => new EventTarget());
  const read = {};
  vi.doMock("#web/device/storage.ts", async (original) => {
    const storage = await original();
    const stored = (name, schema, initial, keeping) => {
      const value = storage.stored(name, schema, initial, keeping);
      if (keeping?.area !== "sessionStorage") read[name] = value.peek();
      return value;
    };
    return { ...storage, stored };
  });
  const modules = import.meta.glob([
    "../../web/{identity,table/seen}.ts",
    "../../web/{device/*,person/push,person/sync}.ts",
    "../../web/games/*/{preferences,progress}.ts",
  ]);
  for (const load of Object.values(modules)) await load();
  return read;
}

test("what a device keeps and no export holds is read whole, and every value has a fixture", async () => {
  const read = await valuesRead();
  for (const [name, { value }] of Object.entries(own)) expect(read[name], name).toEqual(value);
  const exported = storedDevices().flatMap(({ values }) => Object.keys(values));
  expect([...Object.keys(own), ...exported]).toEqual(expect.arrayContaining(Object.keys(read)));
});
