import { expect, test, vi } from "vitest";
import { storedDevices } from "#tests/fixtures/devices.ts";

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
  return import("#web/device/backup.ts");
}

test.each(storedDevices())("$file imports whole, and lasts", async ({ text, opened }) => {
  const kept = new Map();
  const { restoreBackup } = await openDevice(kept);
  expect(restoreBackup(new TextEncoder().encode(text))).toEqual({ ok: true });
  expect((await openDevice(kept)).makeBackup().values).toMatchObject(opened);
});

test.each(storedDevices())("the device that wrote $file opens whole", async (device) => {
  const { format, values } = JSON.parse(device.text);
  const kept = Object.entries(values).map(([name, value]) => [
    `tableside.${name}`,
    JSON.stringify({ format, value }),
  ]);
  expect((await openDevice(new Map(kept))).makeBackup().values).toMatchObject(device.opened);
});
