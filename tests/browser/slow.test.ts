/** Slow games and alerts, on the page. No test here subscribes at a real push service. */
import { beforeAll, expect, test } from "vitest";
import { games } from "#shared/games/index.ts";
import { seeded } from "#shared/random/random.ts";
import { openDevice } from "./devices.ts";
import { PHONE, type Server, startServer } from "./harness.ts";
import { keyOf, makeParty } from "./party.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

const isDue = ({ state }) => state.waitingOn.includes(state.seat);

test("two people who are never connected together play, and each is told what they missed", async () => {
  const device = (name) => ({ name, screen: PHONE, alerts: true, device: { key: keyOf(name) } });
  const ann = await openDevice(server.url, device("Ann"));
  const link = await ann.invite("Gin Rummy");
  await ann.page.getByText("All options").click();
  await ann.page.getByText("A day", { exact: true }).click();
  await ann.button("No thanks").click();
  await ann.page.goto("about:blank");

  const bob = await openDevice(link, device("Bob"));
  await bob.page.locator(".seat-taken", { hasText: "Bob" }).waitFor();
  await bob.button("No thanks").click();
  await bob.page.goto("about:blank");
  await ann.page.goto(link);
  await ann.button("Start").click();
  await ann.page.getByRole("timer", { name: "24 hours left" }).waitFor();
  const [first, second] = isDue(ann) ? [ann, bob] : [bob, ann];
  await ann.page.goto("about:blank");

  await first.page.goto(server.url);
  await first.page.getByRole("heading", { name: "1 table waits for you" }).waitFor();
  await first.page.getByRole("link", { name: "Your turn" }).click();
  await first.button("Pass").click();
  await expect.poll(() => isDue(first)).toBe(false);
  await first.page.goto(server.url);
  await first.page.getByRole("heading", { name: "Your tables" }).waitFor();

  await second.page.goto(link);
  const missed = (who) => who.page.getByRole("dialog", { name: "While you were away" });
  await expect.poll(() => missed(second).getByRole("listitem").count()).toBe(1);
  expect(await missed(second).textContent()).toContain(first === ann ? "Ann" : "Bob");
  await second.button("To the table").click();
  await second.button("Pass").click();
  await expect.poll(() => isDue(second)).toBe(false);
  await second.page.goto("about:blank");

  // The rest of the hand is played by sockets, one person at a time.
  const party = makeParty(link);
  const random = seeded(1);
  for (let turn = 0, scored = false; !scored; turn++) {
    const guest = await party.add(turn % 2 ? "Ann" : "Bob");
    while (isDue(guest) && guest.state.view.past.length === 0)
      await guest.send({
        type: "move",
        move: games["gin-rummy"].bots.normal(guest.state.view, random),
      });
    scored = guest.state.view.past.length > 0;
    guest.close();
  }
  for (const reader of [ann, bob]) {
    await reader.page.goto(link);
    const sheet = reader.page.locator("dialog.sheets");
    await missed(reader).or(sheet).waitFor();
    if (await missed(reader).isVisible()) await reader.button("To the table").click();
    await sheet.getByText("Ann").first().waitFor();
    expect(reader.state.view.phase).toBe("offer");
    await reader.page.goto("about:blank");
  }
  expect([...ann.errors, ...bob.errors]).toEqual([]);
});

test("alerts are offered in a slow game, and each of a table's replaces the last", async () => {
  const screen = { ...PHONE, serviceWorkers: "allow", permissions: ["notifications"] };
  const cy = await openDevice("about:blank", { name: "Cy", screen, alerts: true });
  await cy.context.addInitScript(() => {
    if (window.PushManager) PushManager.prototype.subscribe = async () => ({ endpoint: "made up" });
  });
  const told = [];
  await cy.context.route("**/api/player/subscribe", (route) => {
    told.push(route.request().postDataJSON().subscription);
    return route.fulfill({ json: {} });
  });
  await cy.page.goto(server.url);
  await cy.invite("Golf");
  await cy.page.getByText("All options").click();
  await cy.page.getByText("A day", { exact: true }).click();
  await cy.button("Alert me").click();
  await cy.page.getByText("Alerts are on.").waitFor({ timeout: 90_000 });
  expect(told).toEqual([{ endpoint: "made up" }]);

  const devtools = await cy.context.newCDPSession(cy.page);
  const registered = new Promise((done) =>
    devtools.on("ServiceWorker.workerRegistrationUpdated", done),
  );
  await devtools.send("ServiceWorker.enable");
  const [{ registrationId }] = (await registered).registrations;
  const push = (alert) =>
    devtools.send("ServiceWorker.deliverPushMessage", {
      origin: server.url,
      registrationId,
      data: JSON.stringify({ table: "k7m2pqx9rd", game: "golf", due: true, ...alert }),
    });
  const shown = () =>
    cy.page.evaluate(async () => {
      const all = await (await navigator.serviceWorker.ready).getNotifications();
      return all.map(({ title, body }) => [title, body]);
    });
  // Now and then Chromium lists nothing after a push that DevTools delivers, so each try sends it again.
  const after = (alert) =>
    expect.poll(async () => {
      await push(alert);
      await cy.page.waitForTimeout(500);
      return shown();
    });
  await after({ kind: "turn" }).toEqual([["Golf", "It is your turn."]]);
  await after({ kind: "nudge", from: "$& <b>", name: "Fridays" }).toEqual([
    ["Fridays · Golf", "$& <b> is waiting for you."],
  ]);
});
