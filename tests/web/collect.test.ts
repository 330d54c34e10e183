/** What a game earns comes from its record, so it needs no ending to have been seen. */
import { expect, test, vi } from "vitest";
import { games } from "#shared/games/index.ts";
import { seeded } from "#shared/random/random.ts";
import { makeRig } from "#tests/table/rig.ts";

/** A device whose owner played as `level` against a rival, and closed the page at the last shot. */
async function collectAfter(level, rival) {
  const rig = makeRig("poker-pool", { seed: 1 });
  const [ann] = rig.seat("ann");
  ann.send("addBot", { bot: rival });
  ann.send("start");
  const random = seeded(1);
  while (ann.state.phase === "playing")
    ann.send("move", { move: games["poker-pool"].bots[level](ann.state.view, random) });

  const localStorage = { getItem: () => null, setItem() {} };
  vi.stubGlobal("window", { localStorage });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("matchMedia", () => new EventTarget());
  vi.resetModules();
  vi.doMock("#web/language.ts", () => ({ loadTranslations: async () => {} }));
  vi.doMock("#web/connection/api.ts", () => ({}));
  vi.doMock("#web/ui/toast.tsx", () => ({ toast() {} }));
  vi.doMock("#web/connection/local-store.ts", () => ({
    readArchive: async () => ({ ok: true, archive: rig.store.archive }),
  }));
  const { collectFrom } = await import("#web/records/collect.ts");
  const { member } = ann.table.you;
  await collectFrom({ id: "here", local: true, member, counted: 0, begun: 1 }, 1);
  const { beaten, chosenCue } = await import("#web/games/poker-pool/progress.ts");
  return { winners: ann.state.result.winners, beaten: beaten.value, cue: chosenCue.value };
}

test("beating a rival wins their cue, and losing does not", async () => {
  expect(await collectAfter("hard", "pip")).toEqual({ winners: [0], beaten: ["pip"], cue: "pip" });
  expect(await collectAfter("random", "shark")).toEqual({ winners: [1], beaten: [], cue: null });
});
