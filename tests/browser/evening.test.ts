import { expect, test } from "vitest";
import { openDevice } from "./devices.ts";
import { startServer } from "./harness.ts";
import { keyOf, makeParty } from "./party.ts";

const SMALL_PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
const TELEVISION = { viewport: { width: 1920, height: 1080 } };

const until = (read) => expect.poll(read, { interval: 50, timeout: 90_000 });
const names = (people) => people.map((each) => each?.name);

test("one link holds an evening for seven, and its standings match its records", async () => {
  const server = await startServer();
  const onPhone = (url, name) =>
    openDevice(url, { name, screen: SMALL_PHONE, device: { key: keyOf(name) } });
  const ann = await onPhone(server.url, "Ann");
  const link = await ann.invite("Golf");
  const api = async (path) => (await fetch(link.replace("/t/", "/api/tables/") + path)).json();
  await ann.button("Name this table").tap();
  await ann.page.getByLabel("Table name").fill('Fridays & "Co"');
  await ann.button("Save").tap();
  await ann.button("Show on TV").tap();
  const tvAddress = await ann.page.locator(".people-address").textContent();
  await ann.button("Close").tap();
  const tv = await openDevice(`http://${tvAddress}`, { name: "TV", screen: TELEVISION });
  expect(await (await fetch(link)).text()).toContain("Fridays &amp; &quot;Co&quot;: Golf");

  const party = makeParty(link);
  const people = {};
  for (const name of ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"])
    people[name] = await party.add(name);
  const host = people.Ann;
  async function playOut() {
    await until(() => host.state.phase).toBe("playing");
    party.resume();
    await until(() => host.state.phase).toBe("finished");
    party.playing = false;
  }
  async function choose(game, fit) {
    await ann.page.getByRole("button", { name: `${game} ${fit}` }).tap();
    await ann.page.getByRole("heading", { name: game, level: 1 }).waitFor();
    await until(() => host.state.phase).toBe("waiting");
  }

  // Golf for six. Gus, who has never been here, comes late, and Fay goes early and gives him her seat.
  await host.send({ type: "configure", options: { ...host.table.options, holes: 1 } });
  await ann.button("Start").tap();
  await until(() => host.state.phase).toBe("playing");
  const gus = await openDevice(link, { screen: SMALL_PHONE, device: { key: keyOf("Gus") } });
  await gus.page.getByText("You play next").waitFor();
  await gus.button("Change").tap();
  await gus.page.getByLabel("Your name", { exact: true }).fill("Gus");
  await gus.page.getByRole("radio", { name: "Rocket" }).tap();
  await gus.button("Save").tap();
  await until(() => host.table.bench).toMatchObject([{ name: "Gus", avatar: "rocket" }]);
  await tv.page.getByText("Next: Gus").waitFor();
  people.Gus = await party.add("Gus");
  await gus.page.close();
  const fay = await onPhone(link, "Fay");
  await fay.menu("Leave the table");
  await fay.button("Give my seat to Gus").tap();
  await until(() => people.Gus.state.seat).toBe(5);
  await fay.page.close();
  people.Fay.close();
  await playOut();

  // Broken Ark, in teams that Ann chooses, through a restart.
  await choose("Broken Ark", "2 sit out");
  await host.send({ type: "configure", options: { ...host.table.options, boards: 1 } });
  for (const name of ["Dan", "Gus", "Bob", "Cat"]) await ann.button(`Swap ${name}`).tap();
  await until(() => names(host.table.seats)).toEqual(["Ann", "Cat", "Bob", "Gus"]);
  await tv.page.locator('[data-team="0"]', { hasText: "Bob" }).waitFor();
  await ann.button("Start").tap();
  await ann.page.locator("canvas").waitFor();
  await server.restart();
  await until(() => host.table.seats.every(({ present }) => present)).toBe(true);
  expect([tv.state.seat, tv.state.view.hand, tv.table.you.member]).toEqual([null, [], undefined]);
  await tv.page.getByText("Ann and Bob").first().waitFor();
  // Nothing looks like a control, and the terms that a phone would explain cannot be pressed.
  expect(await tv.page.locator(".button:visible, button:not([inert] *)").count()).toBe(0);
  await playOut();

  // Poker Pool goes to the two who sat out.
  await choose("Poker Pool", "4 sit out");
  expect(names(host.table.seats).sort()).toEqual(["Dan", "Eve"]);
  await ann.button("Start").tap();
  await playOut();

  const counted = {};
  for (const game of [1, 2, 3]) {
    const { seats, outcome } = await api(`/record?game=${game}`);
    for (const [seat, { name }] of seats.entries()) {
      const [played, won] = counted[name] ?? [0, 0];
      counted[name] = [played + 1, won + Number(outcome.winners.includes(seat))];
    }
  }
  expect(Object.keys(counted).sort()).toEqual(["Ann", "Bob", "Cat", "Dan", "Eve", "Gus"]);
  await ann.page.getByText(/Tonight.s winner/).waitFor();
  await ann.page.keyboard.press("Escape");
  await ann.menu("Standings");
  await ann.page.getByRole("heading", { name: "Season 1" }).waitFor();
  const rowsOf = (tables) =>
    ann.page
      .locator(`${tables} tbody tr`)
      .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent)));
  for (const tables of ["table.tonight", ".standings:not(.tonight)"]) {
    const shown = {};
    for (const [name, played, won] of await rowsOf(tables)) {
      const before = shown[name] ?? [0, 0];
      shown[name] = [before[0] + Number(played), before[1] + Number(won)];
    }
    expect(shown).toEqual(counted);
  }

  await ann.button("Close the season").tap();
  await ann.button("Start a new season").tap();
  await ann.page.getByText(/^Season 1, closed/).waitFor();
  expect((await api("/history")).standings).toEqual({});
  const errors = [ann, gus, fay, tv].flatMap((each) => each.errors);
  // The restart cut every socket.
  expect(errors.filter((error) => !/WebSocket|Failed to load resource/.test(error))).toEqual([]);
});
