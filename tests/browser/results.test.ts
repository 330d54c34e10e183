/** Results reach the right person's statistics, whether or not they saw the game end. */

import { beforeAll, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { moveWithScene, openDevice } from "./devices.ts";
import { PHONE, type Server, startServer } from "./harness.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

const device = { "last-light.confirmation": "never" };
const kept = ({ page }, name) =>
  page.evaluate((key) => JSON.parse(localStorage[key] ?? "{}").value, `tableside.${name}`);

async function begin(game, ...guests) {
  const ann = await openDevice(server.url, { name: "Ann", device });
  const link = await ann.invite(game);
  const players = [ann];
  for (const name of guests) {
    players.push(await openDevice(link, { name, device, screen: PHONE }));
    await expect.poll(() => players.at(-1).table?.you.contributed).toBe(true);
  }
  await ann.button("Start").click();
  return players;
}

/** Ends every turn without playing a card, each time once the other seat has done. */
async function idle(player) {
  const over = () => player.state.phase === "finished";
  for (;;) {
    await expect.poll(() => over() || String(player.state.waitingOn) === "0").toBe(true);
    if (over()) return;
    const { moves, view } = player.state;
    const legal = games["last-light"].legalMoves(view);
    await moveWithScene(player, legal.find(({ type }) => type === "endTurn") ?? legal[0]);
    await expect.poll(() => player.state.moves).toBeGreaterThan(moves);
  }
}

test("a partner turns down a concession, and the run and its sparks reach one who was away", async () => {
  const [ann, bob] = await begin("Last Light", "Bob");
  await bob.menu("Concede");
  await bob.page.getByRole("dialog", { name: "Concede, Bob?" }).getByText("Ann will be").waitFor();
  await bob.button("Offer to concede").click();
  await bob.page.getByText("Waiting for Ann to agree to concede.").waitFor();
  await ann.button("Play on").click();
  await bob.page.getByText("Ann wants to play on.").waitFor();

  await bob.page.goto("about:blank");
  await ann.button("Let a bot play").click();
  await idle(ann);
  const { act, ending } = ann.state.view;
  await ann.page.getByRole("dialog").getByRole("button", { name: "Golf" }).click();
  await expect.poll(() => ann.table.game).toBe("golf");

  const sparks = act + (ending === "won" ? 3 : 0);
  await bob.page.goto(server.url);
  await expect
    .poll(async () => (await kept(bob, "last-light.progress"))?.runs[0]?.sparks)
    .toBe(sparks);
  await bob.page.goto(`${server.url}/t/${ann.table.id}`);
  await bob.page.getByRole("heading", { name: "Golf" }).waitFor();
  await bob.page.goto(`${server.url}/you`);
  await bob.page.getByText(`1 game, ${Number(ending === "won")} won`).waitFor();
  expect(await kept(bob, "last-light.progress")).toMatchObject({ runs: [{ sparks }] });
  expect([...ann.errors, ...bob.errors]).toEqual([]);
});

test("leaving is a loss at once, and a conceded game has no score", async () => {
  const [ann, bob, cy] = await begin("Golf", "Bob", "Cy");
  await cy.menu("People and table");
  await cy.button("Leave the table").click();
  await cy.page.getByRole("dialog").getByRole("button", { name: "Concede and leave" }).click();
  await expect.poll(() => kept(cy, "results")).toMatchObject([{ won: false, score: null }]);
  expect(ann.state.phase).toBe("playing");

  await bob.menu("Concede");
  await bob.page.getByText("The game ends now, as a loss for Bob.").waitFor();
  await bob.page.getByRole("dialog").getByRole("button", { name: "Concede" }).click();
  await expect.poll(() => kept(ann, "results")).toMatchObject([{ won: true, score: null }]);
  for (const { page } of [bob, cy]) {
    await page.goto(`${server.url}/you`);
    await page.getByText("1 game, 0 won").waitFor();
    await page.getByText("Lost · Not played out").waitFor();
  }
});
