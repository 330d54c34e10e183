/** The three ways to a game. They use only what every release has, so an old server can be tried. */
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import type { Page } from "playwright-core";
import { startRelay } from "#bench/page/relay.ts";
import { games } from "#shared/games/index.ts";
import { TableClient } from "#shared/protocol/client.ts";
import { closeLater } from "#tests/browser/harness/cleanup.ts";
import { installWitness } from "./witness.ts";

export const OWNER = "Annika";
const GUESTS = ["Bartholomew", "Cyprian"];
const ROUND_TRIP_MS = 300;

const bots = (count: number): string[] => Array(Math.max(0, count)).fill("normal");
const seatsFor = (game: string): number => Math.max(2, games[game].seating.usual);

/** Fixes the first deal of a table on this device, and who sits at it. */
export const planFor = (game: string, seed: number) => ({
  secret: createHash("sha256").update(String(seed)).digest("hex"),
  bots: bots(games[game].seating.usual - 1),
});

async function playNow(page: Page, url: string, game: string, plan: object): Promise<void> {
  await page.addInitScript(installWitness, plan);
  await page.goto(url);
  await page.getByRole("article", { name: games[game].title }).getByText("Play now").click();
  await page.waitForURL("**/local/*");
}

/** A host with no seat, who makes a table and starts it once the page has sat down. */
async function hostOnline(page: Page, url: string, game: string): Promise<void> {
  const key = randomUUID();
  const made = await fetch(`${url}/api/tables`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ game, key }),
  });
  if (!made.ok) throw new Error(`No table was made: ${await made.text()}`);
  const { id } = await made.json();
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/tables/${id}/socket`);
  const seated = Promise.withResolvers<void>();
  const host = new TableClient({
    key,
    client: "host",
    name: () => "Host",
    entropy: () => "00",
    transmit: (text) => socket.send(text),
    deliver: (frame) => frame.type === "table" && frame.seats.some(Boolean) && seated.resolve(),
  });
  socket.onmessage = ({ data }) => host.receive(data);
  await once(socket, "open");
  host.opened();

  const relay = await startRelay(url);
  closeLater(async () => relay[Symbol.dispose]());
  await page.addInitScript(installWitness, {});
  await page.goto(`${relay.url}/t/${id}`);
  await seated.promise;
  const orders = bots(seatsFor(game) - 1).map((bot) => ({ type: "addBot", bot }));
  for (const order of [...orders, { type: "start" }]) {
    const answer = await host.send(order);
    if (!answer.ok) throw new Error(`The table refused ${order.type}: ${answer.error.code}`);
  }
  socket.close();
  await page.locator(".stage").waitFor();
  relay.delay = ROUND_TRIP_MS;
}

export const MODES = {
  bots: (page: Page, url: string, game: string, seed: number) =>
    playNow(page, url, game, planFor(game, seed)),

  /** Up to three people, so that a hand passes both to a person and by way of a bot. */
  async device(page: Page, url: string, game: string, seed: number) {
    const guests = GUESTS.slice(0, seatsFor(game) - 1);
    const plan = { bots: bots(seatsFor(game) - 1 - guests.length), start: false };
    await playNow(page, url, game, { ...planFor(game, seed), ...plan });
    const start = page.getByRole("button", { name: "Start", exact: true });
    await page.getByText(OWNER).first().waitFor();
    await page.evaluate((names) => {
      for (const addPerson of names) window.witness.localTable.postMessage({ addPerson });
    }, guests);
    await page.getByText(guests.at(-1)).first().waitFor();
    await start.click();
  },

  online: hostOnline,
};

export type Mode = keyof typeof MODES;
