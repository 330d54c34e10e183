/** Game night as it really goes: people come, go, change devices and lose their connection. */
import { beforeAll, expect, test } from "vitest";
import { chooseWay, listen, openDevice } from "./devices.ts";
import { openPage, PHONE, type Server, startServer } from "./harness.ts";
import { tap } from "./stage.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

/** Ann hosts, and Bob joins from a phone. */
async function meet(game = "Golf") {
  const ann = await openDevice(server.url, { name: "Ann" });
  const link = await ann.invite(game);
  const bob = await openDevice(link, { name: "Bob", screen: PHONE });
  await ann.page.locator(".seat-taken", { hasText: "Bob" }).waitFor();
  const start = async () => {
    await ann.button("Start").click();
    await bob.button("Menu").waitFor();
  };
  return { ann, bob, link, start };
}

const row = ({ page }, name) => page.getByRole("dialog").getByRole("listitem", { name });

test("chat stays text, reactions pop up, and a muted player is not heard", async () => {
  const { ann, bob, start } = await meet();
  await start();
  await ann.button("Chat").click();
  await ann.page.getByLabel("Message").fill("<img src=x onerror=alert(1)> 你好");
  await ann.page.keyboard.press("Enter");
  await bob.page.locator(".banner", { hasText: "<img src=x onerror=alert(1)> 你好" }).waitFor();
  await ann.button("Applause").click();
  await bob.page.locator(".banner", { hasText: "Applause" }).waitFor();
  await bob.button("Chat").click();
  await bob.button("Mute Ann").first().click();
  await bob.page.getByText("Nobody has said anything yet.").waitFor();
  expect([...ann.errors, ...bob.errors]).toEqual([]);
});

test("a listed table has only phrases until the host opens chat", async () => {
  const { ann, bob } = await meet();
  await ann.page.getByRole("switch", { name: "List this table publicly" }).click();
  await bob.button("Chat").click();
  await bob.page.getByText("Only the preset phrases").waitFor();
  await ann.page.getByText("All options").click();
  await ann.page.getByRole("switch", { name: "Open chat" }).click();
  await bob.page.getByLabel("Message").waitFor();
});

test("a bot stands in for someone who has gone, until they come back", async () => {
  const { ann, bob, link, start } = await meet();
  await start();
  await bob.page.goto("about:blank");
  await ann.page.getByText("Bob is away.").waitFor();
  await ann.button("Let a bot play").click();
  await expect.poll(() => ann.state.waitingOn).toEqual([0]);
  await bob.page.goto(link);
  await expect
    .poll(() => ann.table.seats[1])
    .toMatchObject({ name: "Bob", present: true, standIn: false });
});

test("a break shows through the coach, and its minutes are not held against whoever is due", async () => {
  const { ann, bob, start } = await meet();
  await ann.page.clock.install();
  await start();
  await bob.page.evaluate(() => {
    localStorage["tableside.coach"] = JSON.stringify({ format: 1, value: true });
  });
  await bob.page.reload();
  await bob.button("Turn the coach off").waitFor();
  await ann.menu("Ask for a break");
  await bob.button("Allow").tap();
  await ann.button("End the break").waitFor();
  await ann.page.clock.fastForward("05:00");
  await bob.button("End the break").tap();
  await ann.button("End the break").waitFor({ state: "detached" });
  expect(await ann.button("Let a bot play").count()).toBe(0);
  await ann.page.clock.fastForward("01:00");
  await ann.page.getByText("Bob has not moved for a minute.").waitFor();
});

test("a private link moves a seat to another device, once", async () => {
  const { bob, start } = await meet();
  await start();
  await bob.menu("People and table");
  await bob.button("Move to another device").click();
  const link = await bob.page.getByLabel("Your private seat link").inputValue();
  expect(await bob.button("Copy link").count()).toBe(1);
  expect(link).not.toContain(
    await bob.page.evaluate(() => JSON.parse(localStorage["tableside.key"]).value),
  );
  const laptop = await openDevice(link, { name: "Bob" });
  await expect.poll(() => [laptop.state?.seat, bob.state.seat]).toEqual([1, null]);
  expect(laptop.page.url()).not.toContain("#");
  await bob.page.getByText("Your seat has moved to another device.").waitFor();
  const thief = await openDevice(link, { name: "Bob" });
  await thief.page.getByText("That seat link has been used").waitFor();
  expect(thief.state.seat).toBeNull();
});

test("the host replaces a player, and lets a latecomer take the bot's seat", async () => {
  const { ann, link, start } = await meet();
  await start();
  await ann.menu("People and table");
  await row(ann, "Bob").getByRole("button", { name: "Replace with a bot" }).click();
  await ann.page.keyboard.press("Escape");
  const cy = await openDevice(link, { name: "Cy" });
  await cy.menu("People and table");
  await cy.button("Ask for this seat").click();
  await ann.page.getByText("Cy asks to take over from Bob.").waitFor();
  await ann.button("Refuse").click();
  await cy.page.getByText("Your request for a seat was refused.").first().waitFor();
  await cy.menu("People and table");
  await cy.button("Ask for this seat").click();
  await ann.button("Allow").click();
  await expect.poll(() => cy.state.seat).toBe(1);
});

test("the host moves a player, passes on the role, and the new host locks the table and sets a clock", async () => {
  const { ann, bob, link } = await meet();
  await ann.button("People and table").click();
  await row(ann, "Bob").getByRole("button", { name: "Move to next seat" }).click();
  await expect.poll(() => bob.state.seat).toBe(2);
  await row(ann, "Bob").getByRole("button", { name: "Make host" }).click();
  await bob.button("Start").waitFor();
  await bob.page.getByText("All options").click();
  await bob.page.getByRole("switch", { name: "Lock the table" }).click();
  await bob.page.getByText("Brisk").click();
  await expect.poll(() => ann.table.settings).toMatchObject({ locked: true, clock: "brisk" });
  const cy = await openDevice(link, { name: "Cy" });
  await cy.page.getByText("The host has locked this table, so").waitFor();
  await bob.button("Start").click();
  await bob.page.getByRole("timer").waitFor();
});

test("someone concedes, and the same people go on to another game at the same link", async () => {
  const { ann, bob, link, start } = await meet();
  await start();
  await bob.menu("Concede");
  await bob.page.getByRole("dialog").getByRole("button", { name: "Concede" }).click();
  await ann.page
    .getByRole("dialog", { name: "You win!" })
    .getByRole("button", { name: "Poker Pool" })
    .click();
  await bob.page.getByRole("heading", { name: "Poker Pool" }).waitFor();
  expect(bob.page.url()).toBe(link);
  await ann.page.getByRole("heading").getByRole("button", { name: "Poker Pool" }).click();
  await ann.button("Gin Rummy Fits everyone").click();
  await bob.page.getByRole("heading", { name: "Gin Rummy" }).waitFor();
  await start();
  expect([ann.table.game, bob.state.seat, ...ann.errors, ...bob.errors]).toEqual(["gin-rummy", 1]);
});

test("a rematch is accepted from the replay, and deals in a newcomer but not someone removed", async () => {
  const { ann, bob, link, start } = await meet();
  const cy = await openDevice(link, { name: "Cy" });
  await ann.button("People and table").click();
  await row(ann, "Cy").getByRole("button", { name: "Remove" }).click();
  await ann.page.keyboard.press("Escape");
  await expect.poll(() => cy.table.you.unseated).toBe("removed");
  await cy.page.reload();
  await cy.page.getByText("The host removed you").waitFor();
  await start();
  await bob.menu("Concede");
  await bob.page.getByRole("dialog").getByRole("button", { name: "Concede" }).click();
  await bob.page.getByRole("link", { name: "Replay and review" }).click();
  await bob.page.getByRole("link", { name: "Back to the table" }).waitFor();
  await ann.button("Rematch").click();
  const dee = await openDevice(link, { name: "Dee" });
  await bob.page.getByText("Dee will play in the next game. Ann wants a rematch.").waitFor();
  await bob.button("Next game").click();
  await bob.page.waitForURL(link);
  await expect.poll(() => dee.table.seats.map(({ name }) => name)).toEqual(["Ann", "Bob", "Dee"]);
});

test("someone who asks for a seat that nobody can give is offered a new table", async () => {
  const { ann, bob, link, start } = await meet();
  await start();
  for (const { page } of [ann, bob]) await page.goto("about:blank");
  const cy = await openDevice(link, { name: "Cy" });
  await cy.menu("People and table");
  await row(cy, "Ann").getByRole("button", { name: "Ask for this seat" }).click();
  await cy.button("New table").click();
  expect(await cy.page.getByLabel("Link to this table").inputValue()).not.toBe(link);
});

test("leaving frees the seat, and a reload does not take it again", async () => {
  const { ann, bob } = await meet();
  await bob.button("People and table").click();
  await bob.button("Leave the table").click();
  await bob.page
    .getByRole("dialog", { name: "Leave the table" })
    .getByRole("button", { name: "Leave the table" })
    .click();
  await expect.poll(() => ann.table.seats[1]).toBeNull();
  await bob.page.reload();
  await bob.page.getByText("You are watching.").waitFor();
});

test("the home page lists your tables, and marks the one where it is your turn", async () => {
  const { bob, link, start } = await meet();
  await start();
  await bob.button("Menu").click();
  await bob.page.getByRole("navigation").getByRole("link", { name: "Home" }).click();
  await bob.page
    .getByRole("region", { name: "1 table waits for you" })
    .getByRole("link", { name: "Your turn" })
    .click();
  expect(bob.page.url()).toBe(link);
});

test("a quick match pairs strangers, and offers bots to someone left waiting", async () => {
  const seek = async (name, game) => {
    const device = await openDevice(server.url, { name });
    await chooseWay(device.page, game, "Quick match");
    await expect.poll(() => device.state?.seat ?? null).not.toBeNull();
    return device;
  };
  const cy = await seek("Cy", "Broken Ark");
  const pair = [await seek("Ann", "Poker Pool"), await seek("Bob", "Poker Pool")];
  await expect.poll(() => pair.map(({ state }) => state.phase)).toEqual(["playing", "playing"]);
  await cy.button("Fill with bots").click();
  await expect.poll(() => cy.table.seats.filter((player) => player?.bot)).toHaveLength(3);
});

test("a socket that is dead but looks open is replaced when the page wakes, and a move made meanwhile lands", async () => {
  const { ann, bob, link, start } = await meet();
  await start();
  const sockets = [];
  await bob.page.routeWebSocket(/\/socket$/, (socket) => {
    const wire = { dead: false, server: socket.connectToServer() };
    socket.onMessage((message) => wire.dead || wire.server.send(message));
    wire.server.onMessage((message) => wire.dead || socket.send(message));
    sockets.push(wire);
  });
  await bob.page.goto(link);
  await bob.page.locator('[data-spot="card 1 0"]').waitFor();
  sockets[0].dead = true;
  await bob.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await tap(bob.page, "card 1 0");
  await expect.poll(() => [sockets.length, ann.state.moves]).toEqual([2, 1]);
});

test("an old page that meets a newer protocol reloads into the same seat", async () => {
  const { bob, link, start } = await meet();
  await start();
  let hellos = 0;
  await bob.page.routeWebSocket(/\/socket$/, (socket) => {
    const table = socket.connectToServer();
    socket.onMessage((message) =>
      table.send(
        String(message).includes('"hello"') && hellos++ === 0
          ? message.replace('"protocol":1', '"protocol":0')
          : message,
      ),
    );
  });
  await bob.page.goto(link);
  await bob.page.locator('[data-spot="card 1 0"][aria-disabled="false"]').waitFor();
  expect(await bob.page.evaluate(() => performance.getEntriesByType("navigation")[0].type)).toBe(
    "reload",
  );
});

test("with storage blocked and no secure context, games still play", async () => {
  const { page, context, errors } = await openPage(null);
  await context.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    for (const name of ["subtle", "randomUUID"]) delete Crypto.prototype[name];
    for (const name of ["clipboard", "serviceWorker"]) delete Navigator.prototype[name];
  });
  const ann = listen(page);
  await page.goto(server.url);
  await ann.invite("Last Light");
  await ann.button("Start").click();
  await ann.button("End turn").waitFor();
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("article", { name: "Broken Ark" }).getByText("Play now").click();
  await ann.button("Let’s play").click();
  await ann.button("Pass").click();
  expect(errors).toEqual([]);
});
