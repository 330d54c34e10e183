import { expect, test, vi } from "vitest";
import { CHALLENGES } from "#shared/games/poker-pool/challenges/index.ts";
import pool from "#shared/games/poker-pool/index.ts";

vi.mock("#web/identity.ts", () => ({ playerName: () => "Ann" }));
vi.mock("#web/screen/session.ts", () => ({ VACANT: {} }));

/** The page as it loads in a tab that has this storage. */
async function openTable(tab, challenge?) {
  const sessionStorage = { getItem: (key) => tab.get(key) ?? null, setItem: tab.set.bind(tab) };
  vi.stubGlobal("window", { sessionStorage });
  vi.stubGlobal("addEventListener", () => {});
  vi.resetModules();
  const { Solo } = await import("#web/games/poker-pool/pages/hall/solo.ts");
  return new Solo(challenge);
}

function playOn(solo) {
  const [move] = pool.legalMoves(pool.view(solo.practice.value.state, 0));
  expect(solo.act(move)).toEqual({ ok: true });
}

test("the practice table outlasts a reload, with the shots that can be undone", async () => {
  const tab = new Map();
  const solo = await openTable(tab);
  for (let move = 0; move < 6; move++) playOn(solo);
  solo.act("undo");
  solo.act("pickUp");
  expect(solo.practice.value.past.length).toBeGreaterThan(0);
  expect((await openTable(tab)).practice.value).toEqual(solo.practice.value);
});

test("a challenge does not take up where practice left off", async () => {
  const tab = new Map();
  playOn(await openTable(tab));
  const { state } = (await openTable(tab, CHALLENGES[0])).practice.value;
  expect(state.solo).toMatchObject({ challenge: CHALLENGES[0].id, shots: 0 });
});
